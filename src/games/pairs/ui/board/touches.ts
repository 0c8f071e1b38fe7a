import type { Attachment } from 'svelte/attachments';
import { followPress } from '../../../../wimp';

/** A small child's finger slides as it presses. */
const fingerSlide = 32;
/** No finger is as wide as this. */
const palmWidth = 100;

/**
 * A browser makes no click of a long touch, or of one made while something else is on the glass.
 * This does. A touch that lasts through the whole of another was only resting, and makes none.
 */
export const clickForEveryTouch: Attachment<HTMLElement> = (table) => {
  /** The touches that are down, oldest first. */
  const touches: { isResting: boolean; isAlone: boolean }[] = [];

  function pressed(press: PointerEvent): void {
    if (press.pointerType === 'mouse' || press.button !== 0) return;
    const touch = { isResting: press.width >= palmWidth, isAlone: press.isPrimary };
    let hasSlid = false;
    touches.push(touch);
    followPress(press, {
      move: ({ x, y }) => (hasSlid ||= Math.hypot(x, y) > fingerSlide),
      end(release) {
        const older = touches.slice(0, touches.indexOf(touch));
        touches.splice(older.length, 1);
        // The board ignores the browser's own click after this one, but a button would not.
        const target = (press.target as Element).closest<HTMLElement>(
          touch.isAlone ? '[role=gridcell]' : '[role=gridcell], button',
        );
        if (!release || !target || hasSlid || touch.isResting) return;
        for (const other of older) other.isResting = true;
        target.click();
      },
    });
  }

  table.addEventListener('pointerdown', pressed);
  return () => table.removeEventListener('pointerdown', pressed);
};
