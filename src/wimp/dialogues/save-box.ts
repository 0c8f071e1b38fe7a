import { t } from '../../lib/words';
import { menuDialogue, type MenuDialogue } from '../menus/menu';
import type { WindowSpec } from '../windows/window.svelte';
import SaveBox from './SaveBox.svelte';
import type { Saving } from './saving';

export function saveBox(saving: Saving): MenuDialogue {
  return menuDialogue(t('Save as'), SaveBox, { saving });
}

/** For a button, which has no menu to hang the box on. */
export function saveWindow(saving: Saving): WindowSpec<{ saving: Saving }> {
  return {
    id: 'save',
    kind: 'panel',
    transient: true,
    title: () => t('Save as'),
    help: () => t('This is a save box. Name the file, then click OK.'),
    content: SaveBox,
    props: { saving },
  };
}
