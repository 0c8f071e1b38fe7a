import { t } from '../../../../lib/words';
import { postponeRiskUntil } from '../../../../platform/storage';
import { facesOf, type CardSet } from '../../cardsets/card-set';
import { isBuiltIn, setName } from '../../store/built-in-sets';
import type { PairsSession } from '../../store/pairs-types';
import { SetLink } from './set-link.svelte';
import ShareLink from './ShareLink.svelte';
import ShareZip from './ShareZip.svelte';

/** Shows a link to the set, or offers its zip if no link can hold it. */
export function openShare({ task, choices }: PairsSession, set: CardSet): void {
  const hasMedia =
    !isBuiltIn(set.id) && facesOf(set).some((face) => 'picture' in face || face.sound);
  const link = hasMedia ? undefined : new SetLink(set, choices.current, task.application.id);
  const window = {
    id: 'share',
    transient: true,
    title: () => t('Share'),
    caption: () => t('Share "{name}"', { name: setName(set) }),
    help: () => t('Here you hand a card set to other people.'),
  };
  task.window(window.id)?.close();
  const { signal } = link?.fits
    ? task.openWindow({ ...window, kind: 'list', content: ShareLink, props: { link } })
    : task.openWindow({ ...window, kind: 'panel', content: ShareZip, props: { set, hasMedia } });
  // A class may be looking at the screen.
  if (!signal.aborted)
    postponeRiskUntil(new Promise((closed) => signal.addEventListener('abort', closed)));
}
