/** Milliseconds on a steady clock, the one that stamps input events. */
export function now(): number {
  return performance.now();
}

/** Runs `action` later, unless the signal aborts first. */
export function after(milliseconds: number, signal: AbortSignal, action: () => void): void {
  if (signal.aborted) return;
  const cancel = (): void => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener('abort', cancel);
    action();
  }, milliseconds);
  signal.addEventListener('abort', cancel, { once: true });
}

/** Runs `action` just after the next frame is painted, unless the signal aborts first. */
export function afterPaint(signal: AbortSignal, action: () => void): void {
  requestAnimationFrame(() => after(0, signal, action));
}
