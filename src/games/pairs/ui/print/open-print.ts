import { t } from '../../../../lib/words';
import type { CardSet } from '../../cardsets/card-set';
import { setName } from '../../store/built-in-sets';
import type { PairsSession } from '../../store/pairs-types';
import PrintWindow from './PrintWindow.svelte';

let stopShowing: (() => void) | undefined;

/** One set is ready to print at a time, because the browser prints all that is. */
export function openPrint({ task }: PairsSession, set: CardSet): void {
  stopShowing?.();
  const window = task.openWindow({
    id: 'print',
    kind: 'dialogue',
    title: () => t('Print "{name}"', { name: setName(set) }),
    help: () => t('This window prints the set as cards to cut up.'),
    content: PrintWindow,
    props: { set },
    transient: true,
  });
  stopShowing = () => window.close();
}
