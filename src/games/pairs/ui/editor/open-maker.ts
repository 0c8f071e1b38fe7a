import { t } from '../../../../lib/words';
import { pickFiles } from '../../../../platform/files';
import type { PairsSession } from '../../store/pairs-types';
import Maker from './Maker.svelte';
import { newCardSet } from './open-editor';

/** Asks whether a new set is to be made of photos or of a list. */
export function openMaker(session: PairsSession): void {
  const { task } = session;
  task.openWindow({
    id: 'maker',
    kind: 'panel',
    transient: true,
    title: () => t('Make a card set'),
    help: () => t('Here you choose what to make a card set from. You can drop files here too.'),
    openAt: (size, free) => ({
      x: (free.width - size.width) / 2,
      y: (free.height - size.height) / 2,
    }),
    content: Maker,
    props: {
      onphotos() {
        // The picker opens only during the click.
        const picked = pickFiles({ accept: 'image/*' });
        void task.use(async () => (await newCardSet(session))?.take(await picked));
      },
      onlist: () => void task.use(async () => void (await newCardSet(session, 'list'))),
    },
  });
}
