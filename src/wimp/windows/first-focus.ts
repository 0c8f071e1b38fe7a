import { screen } from '../screen.svelte';

/** Where the focus goes in a window that has not had it. Content may choose, with `data-autofocus`. */
export function firstFocus(area: HTMLElement): HTMLElement {
  const candidates = [
    '[data-autofocus]',
    '[role=grid][tabindex="0"], [role=grid] [tabindex="0"]',
    // On a touch screen, a caret would bring up the keyboard unasked.
    ...(screen.coarse ? [] : ['input[type=text]']),
    '[data-default]',
  ];
  return (
    candidates.map((selector) => area.querySelector<HTMLElement>(selector)).find(Boolean) ?? area
  );
}
