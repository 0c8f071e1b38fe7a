import { t } from '../../lib/words';
import type { Task } from '../task';
import ReleaseOffer from './ReleaseOffer.svelte';

export function offerRelease(desktop: Task): void {
  desktop.openWindow({
    id: 'new-release',
    kind: 'panel',
    title: () => t('New release'),
    help: () => t('This offers a new release of Diversions. You can carry on playing.'),
    content: ReleaseOffer,
    props: {},
    docked: true,
    openAt: ({ width, height }, free) => ({
      x: free.width - width - 8,
      y: free.height - height - 8,
    }),
  });
}
