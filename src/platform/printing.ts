/**
 * Moves an element out of its window, which would clip it to one page, and marks it `data-printed`
 * for a print style sheet, and the page `data-printing`. It gives the undoing.
 */
export function printInsteadOfPage(element: HTMLElement): () => void {
  element.dataset.printed = '';
  document.body.append(element);
  markPage();
  return () => {
    element.remove();
    markPage();
  };
}

function markPage(): void {
  const isPrinting = document.querySelector('[data-printed]') !== null;
  document.documentElement.toggleAttribute('data-printing', isPrinting);
}

/** Opens the browser's own box for printing. */
export function printPage(): void {
  print();
}
