/** How far an arrow scrolls, and an arrow key moves or resizes a window. */
export const KEY_STEP = 16;

/** One axis of a scrolling area. */
export interface Extent {
  visible: number;
  whole: number;
  scrolled: number;
}

export function extentsOf(area: HTMLElement): Record<'x' | 'y', Extent> {
  return {
    x: { visible: area.clientWidth, whole: area.scrollWidth, scrolled: area.scrollLeft },
    y: { visible: area.clientHeight, whole: area.scrollHeight, scrolled: area.scrollTop },
  };
}

export function hiddenLength({ visible, whole }: Extent): number {
  return Math.max(0, whole - visible);
}
