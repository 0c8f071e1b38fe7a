const FLASHES = 3;
const FLASH_TIME = 70;
/** What would make the picture pass for a menu, or for any other control. */
const MEANINGS = ['role', 'id', 'name', 'aria-label', 'data-menu', 'data-task'];

/**
 * Flashes a chosen item. The real menu closes and acts at once, so the flash happens in a lifeless
 * picture of it, which takes no input and holds no text.
 */
export function flash(row: HTMLElement): void {
  const tree = row.closest('[data-menu]')?.parentElement;
  if (!tree || !('animate' in row) || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return;
  const picture = tree.cloneNode(true) as HTMLElement;
  const originals = [tree, ...tree.querySelectorAll('*')];
  const copies = [picture, ...picture.querySelectorAll('*')];
  const highlight = copies[originals.indexOf(row)].querySelector('.text');
  if (!highlight) return;

  copies.forEach(makeLifeless);
  picture.inert = true;
  picture.ariaHidden = 'true';
  picture.dataset.flash = '';
  tree.after(picture);
  originals.forEach(({ scrollTop }, index) => scrollTop && (copies[index].scrollTop = scrollTop));

  const flashing = highlight.animate(
    { background: ['var(--white)', 'var(--black)'], color: ['var(--black)', 'var(--white)'] },
    { duration: FLASH_TIME, iterations: FLASHES, easing: 'steps(2, jump-none)' },
  );
  flashing.onfinish = flashing.oncancel = () => picture.remove();
}

function makeLifeless(element: Element): void {
  for (const name of MEANINGS) element.removeAttribute(name);
  if (element.childElementCount > 0 || !element.textContent) return;
  element.setAttribute('data-pictured-text', element.textContent);
  element.replaceChildren();
}
