/**
 * Moves an element out of its window, which would clip it to one page, and marks it `data-printed`
 * for a print style sheet. It gives the undoing.
 */
export function printInsteadOfPage(element: HTMLElement): () => void {
  element.dataset.printed = '';
  document.body.append(element);
  return () => element.remove();
}

/** Opens the browser's own box for printing. */
export function printPage(): void {
  print();
}
