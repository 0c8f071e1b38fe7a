// Tells a browser that is too old so. It is served as it stands, less its types and comments, so
// it imports nothing, and has no syntax that an iPad of 2011 could not read.

/** The build gives the translations of the one message, by language. */
declare const TRANSLATIONS: Record<string, string>;

(function (): void {
  // Each of these came with one of the oldest browsers that are supported.
  const isSupported =
    'CSS' in window &&
    CSS.supports('container-type', 'size') && // Safari 16.0
    'MathMLElement' in window && // Chrome 109
    (!CSS.supports('-moz-appearance', 'none') || 'canParse' in URL); // Firefox 115
  if (isSupported) return;

  const language = (navigator.languages || [navigator.language])
    .map(function (tag) {
      return tag.split('-')[0].toLowerCase();
    })
    .filter(function (tag) {
      return tag === 'en' || tag in TRANSLATIONS;
    })[0];

  function t(english: string): string {
    return TRANSLATIONS[language] || english;
  }

  function show(): void {
    document.removeEventListener('readystatechange', show);
    const notice = document.createElement('p');
    notice.lang = language || 'en';
    notice.setAttribute('role', 'alert');
    notice.textContent = t(
      'This browser is too old for Diversions, which needs at least Safari 16 (iPadOS 16), Chrome 109 or Firefox 115. Update it, or open this address on another device.',
    );
    // Only this shows, however much of the desktop has managed to start.
    document.body.style.visibility = 'hidden';
    notice.style.cssText =
      'visibility:visible;position:fixed;top:20%;left:0;right:0;max-width:28em;margin:auto;padding:1em;font:20px/1.4 sans-serif;background:Canvas;color:CanvasText';
    document.body.appendChild(notice);
    // The rest need not be fetched.
    if (window.stop) window.stop();
  }

  if (document.readyState === 'loading') document.addEventListener('readystatechange', show);
  else show();
})();
