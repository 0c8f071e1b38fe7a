const FLASHES = 3;
const FLASH_TIME = 70;
/** Attributes by which the copy would be mistaken for a real control. */
const IDENTIFYING = ['role', 'id', 'name', 'aria-label', 'data-menu', 'data-task'];

/**
 * Flashes a chosen item. The real menu closes and acts at once, so the flash happens in an inert
 * copy of it, which takes no input and holds no text.
 */
export function flash(row: HTMLElement): void {
  const tree = row.closest('[data-menu]')?.parentElement;
  if (!tree || !('animate' in row) || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return;
  const copy = tree.cloneNode(true) as HTMLElement;
  const originals = [tree, ...tree.querySelectorAll('*')];
  const copies = [copy, ...copy.querySelectorAll('*')];
  const highlight = copies[originals.indexOf(row)].querySelector('.text');
  if (!highlight) return;

  copies.forEach(makeAnonymous);
  copy.inert = true;
  copy.setAttribute('aria-hidden', 'true');
  copy.dataset.flash = '';
  tree.after(copy);
  originals.forEach(({ scrollTop }, index) => scrollTop && (copies[index].scrollTop = scrollTop));

  const flashing = highlight.animate(
    {
      background: ['var(--menu-background)', 'var(--selection)'],
      color: ['var(--text)', 'var(--selection-text)'],
    },
    { duration: FLASH_TIME, iterations: FLASHES, easing: 'steps(2, jump-none)' },
  );
  flashing.onfinish = flashing.oncancel = () => copy.remove();
}

function makeAnonymous(element: Element): void {
  for (const name of IDENTIFYING) element.removeAttribute(name);
  if (element.childElementCount > 0 || !element.textContent) return;
  element.setAttribute('data-pictured-text', element.textContent);
  element.replaceChildren();
}
