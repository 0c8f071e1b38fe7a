import type { Tasks } from './tasks.svelte';

const INPUT_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'click',
  'keydown',
  'input',
  'focusin',
];

/**
 * Shows an uncaught exception in an error box: the application's whose control was being used, or
 * else the desktop's, so that a game is never stopped for another's fault.
 */
export function reportFaults(tasks: Tasks): void {
  let latest: { event: Event; taskId: string } | undefined;
  for (const type of INPUT_EVENTS) {
    const note = (event: Event): void => {
      latest = { event, taskId: tasks.at(event.target).application.id };
    };
    addEventListener(type, note, true);
  }
  const report = (error: unknown): void => {
    const beingHandled = latest?.event.eventPhase !== Event.NONE;
    tasks.withId(beingHandled ? latest?.taskId : undefined).reportFault(error);
  };
  // Notices such as a ResizeObserver's come with no error.
  addEventListener('error', ({ error }) => error && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
