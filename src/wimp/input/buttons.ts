export type MouseButton = 'select' | 'menu' | 'adjust';

/** The buttons that press a control. */
export type ActionButton = Exclude<MouseButton, 'menu'>;

const onMac = /Mac/.test(navigator.userAgent);

/** Ctrl-click on a Mac stands for the right button. */
export function buttonOf(event: MouseEvent): MouseButton | undefined {
  if (event.button === 0 && event.ctrlKey && onMac) return 'adjust';
  return (['select', 'menu', 'adjust'] as const)[event.button];
}

/**
 * Whether a control has its own use for a gesture that would otherwise open a menu. It says so
 * with an attribute such as `data-takes="adjust long-press"`.
 */
export function takes(target: Element, gesture: 'adjust' | 'menu' | 'long-press'): boolean {
  return target.closest(`[data-takes~="${gesture}"]`) !== null;
}
