import type { Point } from '../geometry';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Keys with Ctrl, Alt or Meta belong to the browser. */
export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.altKey && !event.metaKey && !event.isComposing;
}

/** The direction of an arrow key. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  return isPlainKey(event) ? ARROWS[event.key] : undefined;
}

export function isMenuKey(event: KeyboardEvent): boolean {
  return (
    isPlainKey(event) && (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey))
  );
}
