import type { Point } from '../geometry';
import { screen } from '../screen.svelte';

/** Where the latest press was, or undefined if a key came after it. */
export const lastInput: { pointer?: Point } = {};

export function trackLastInput(): void {
  const page = document.documentElement;
  const pressed = (press: PointerEvent): void => {
    lastInput.pointer = screen.pointOf(press);
    page.toggleAttribute('data-keyboard', false);
  };
  const keyPressed = ({ key }: KeyboardEvent): void => {
    lastInput.pointer = undefined;
    if (key === 'Tab') page.toggleAttribute('data-keyboard', true);
  };
  addEventListener('pointerdown', pressed, true);
  addEventListener('keydown', keyPressed, true);
}
