import { getAbortSignal } from 'svelte';
import { t } from '../../lib/words';
import { after } from '../../platform/clock';
import { overlap } from '../geometry';
import { screen } from '../screen.svelte';
import type { Task } from '../task';
import { stack } from '../windows/stack.svelte';
import type { WimpWindow } from '../windows/window.svelte';
import { desktopChoices } from './choices';
import ErasingWarning from './ErasingWarning.svelte';

/** More than the warning takes in any language, at the top right. */
const corner = { width: 460, height: 260 };
let isDue = false;

/** The warning keeps away while a game or a lesson is in its corner, until it has been answered. */
export function warnOfErasing(desktop: Task, onbackup: () => unknown): void {
  if (isDue) return;
  isDue = true;
  $effect.root(() => {
    const mayShow = $derived(
      !desktopChoices.current.warnedOfErasing && !stack.windows.some(isPlayedInCorner),
    );
    $effect(() => {
      if (!mayShow) return;
      const signal = getAbortSignal();
      // It comes unasked, so it is not built in the task that has just loaded its code.
      after(0, signal, () => {
        const warning = openWarning(desktop, onbackup);
        const answered = (): void => desktopChoices.save({ warnedOfErasing: true });
        warning.signal.addEventListener('abort', answered, { signal });
        signal.addEventListener('abort', () => queueMicrotask(() => warning.close()));
      });
    });
  });
}

function isPlayedInCorner({ spec, isPinned, box }: WimpWindow): boolean {
  const isPlayed = spec.playsGame || spec.hasBoard;
  const place = { x: screen.width - corner.width, y: 0 };
  return !!isPlayed && !isPinned && overlap(box, { ...place, ...corner }) > 0;
}

function openWarning(desktop: Task, onbackup: () => unknown): WimpWindow {
  return desktop.openWindow({
    id: 'erasing',
    kind: 'panel',
    title: () => t('Keep your work safe'),
    help: () => t('This says how to keep what you have made. You can carry on playing.'),
    content: ErasingWarning,
    props: { onbackup },
    docked: true,
    openAt: ({ width }, free) => ({ x: free.width - width - 8, y: 8 }),
  });
}
