/** Calls `fit` now, and when the element's size, words or font change. Returns how to stop. */
export function keepFitted(element: HTMLElement, fit: () => void): () => void {
  // Fitting may change the size, which must not happen inside the observer's own call.
  let frame = 0;
  const sizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  const texts = new MutationObserver(fit);
  sizes.observe(element);
  texts.observe(element, { subtree: true, childList: true, characterData: true });
  document.fonts.addEventListener('loadingdone', fit);
  fit();
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    texts.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}
