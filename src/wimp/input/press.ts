import type { Attachment } from 'svelte/attachments';
import { after } from '../../platform/clock';
import type { Point } from '../geometry';
import { screen } from '../screen.svelte';
import { buttonOf, type ActionButton } from './buttons';

const REPEAT_DELAY = 320;
const REPEAT_INTERVAL = 80;

export interface PressFollower {
  /** `offset` is from where the press began, in desktop pixels. */
  move?: (offset: Point, event: PointerEvent) => void;
  /** `release` is missing if the press was cancelled. */
  end?: (release?: PointerEvent) => void;
}

/** Follows a press until it ends in any way, and then aborts the signal that it returns. */
export function followPress(press: PointerEvent, follower: PressFollower = {}): AbortSignal {
  const pressing = new AbortController();
  const origin = screen.pointOf(press);
  const end = (release?: PointerEvent): void => {
    pressing.abort();
    follower.end?.(release);
  };
  const control = press.currentTarget;
  // A key or another finger can close its window in the middle of a drag.
  const hasGone = (): boolean => control instanceof Node && !control.isConnected;
  const listen = (type: `pointer${'move' | 'up' | 'cancel'}`, handle: typeof move): void =>
    addEventListener(
      type,
      (event) => event.pointerId === press.pointerId && (hasGone() ? end() : handle(event)),
      { capture: true, signal: pressing.signal },
    );
  const move = (event: PointerEvent): void => {
    // The button came up somewhere that the page could not see.
    if (event.pointerType === 'mouse' && event.buttons === 0) return end();
    const { x, y } = screen.pointOf(event);
    follower.move?.({ x: x - origin.x, y: y - origin.y }, event);
  };
  listen('pointermove', move);
  listen('pointerup', end);
  listen('pointercancel', () => end());
  addEventListener('blur', () => end(), { signal: pressing.signal });
  return pressing.signal;
}

/** Calls `begin` at each Select or Adjust press, and marks the element `data-pressed` meanwhile. */
function onPress(
  element: HTMLElement,
  gestures: string,
  begin: (button: ActionButton, press: PointerEvent, released: AbortSignal) => void,
): AbortController {
  const attached = new AbortController();
  element.dataset.takes = gestures;
  const pressed = (press: PointerEvent): void => {
    const button = buttonOf(press);
    if (!button || button === 'menu' || !press.isPrimary || isShaded(element)) return;
    const released = followPress(press, { end: () => delete element.dataset.pressed });
    element.dataset.pressed = '';
    begin(button, press, released);
  };
  element.addEventListener('pointerdown', pressed, { signal: attached.signal });
  return attached;
}

function isShaded(element: Element): boolean {
  return element.getAttribute('aria-disabled') === 'true';
}

/** Acts when Select or Adjust is released over the element, or a key presses it. */
export function onAction(
  act: (button: ActionButton, event: MouseEvent) => void,
): Attachment<HTMLElement> {
  return (element) => {
    const actUnlessShaded = (button: ActionButton, event: MouseEvent): unknown =>
      isShaded(element) || act(button, event);
    const attached = onPress(element, 'adjust', (button, press) => {
      if (button !== 'adjust') return;
      followPress(press, {
        end: (release) =>
          release && element.contains(release.target as Node) && actUnlessShaded('adjust', release),
      });
    });
    const clicked = (click: MouseEvent): void => {
      if (buttonOf(click) === 'select') actUnlessShaded('select', click);
    };
    element.addEventListener('click', clicked, { signal: attached.signal });
    return () => attached.abort();
  };
}

/** Acts at the press, and repeats while it is held. Adjust goes the other way. */
export function onHold(
  step: (sense: 1 | -1, press?: PointerEvent) => void,
): Attachment<HTMLElement> {
  return (element) => {
    let pressHandled = false;
    const attached = onPress(element, 'adjust long-press', (button, press, released) => {
      pressHandled = button === 'select';
      const stepAfter = (delay: number): void => {
        if (attached.signal.aborted) return;
        step(button === 'select' ? 1 : -1, press);
        after(delay, released, () => stepAfter(REPEAT_INTERVAL));
      };
      stepAfter(REPEAT_DELAY);
    });
    // Keys and screen readers click without pressing.
    const clicked = (click: MouseEvent): void => {
      if (!pressHandled && buttonOf(click) === 'select' && !isShaded(element)) step(1);
      pressHandled = false;
    };
    element.addEventListener('click', clicked, { signal: attached.signal });
    return () => attached.abort();
  };
}

export function onDrag(
  begin: (button: ActionButton, press: PointerEvent) => PressFollower,
  touchAction = 'pinch-zoom',
): Attachment<HTMLElement> {
  return (element) => {
    element.style.touchAction = touchAction;
    const attached = onPress(element, 'adjust long-press', (button, press) => {
      element.setPointerCapture(press.pointerId);
      followPress(press, begin(button, press));
    });
    return () => attached.abort();
  };
}
