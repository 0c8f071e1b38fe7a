import { menuDialogue, type MenuDialogue } from '../menus/menu';
import type { WindowSpec } from '../windows/window.svelte';
import SaveBox from './SaveBox.svelte';

/** A file that a save box offers. */
export interface Saving {
  /** The address of a 34×34 picture. */
  icon: string;
  name: string;
  /** With its dot, in small letters. It is added to a name that lacks it. */
  extension: string;
  /** Anything that the player should know of the file before saving it. */
  note?: string;
  save(fileName: string): void;
}

const title = 'Save as';

export function saveBox(saving: Saving): MenuDialogue {
  return menuDialogue(title, SaveBox, { saving });
}

/** For a button, which has no menu to hang the box on. */
export function saveWindow(saving: Saving): WindowSpec<{ saving: Saving }> {
  const help = 'This is a save box. Name the file, then click OK.';
  return {
    id: 'save',
    kind: 'panel',
    fleeting: true,
    title,
    help,
    content: SaveBox,
    props: { saving },
  };
}
