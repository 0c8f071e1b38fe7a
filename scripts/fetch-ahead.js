// Runs in the page while the core is still on its way, and asks for the parts that the address
// will need. It is a file of its own because the security policy forbids inline scripts.
(() => {
  const { screens, likeliest } = JSON.parse(document.currentScript.dataset.parts);
  const address = location.search + location.hash;
  const wanted = screens.filter(({ pattern }) => new RegExp(pattern, 'i').test(address));

  function fetchAhead(files) {
    for (const href of new Set(files)) {
      const link = document.createElement('link');
      const as = href.endsWith('.css') ? 'style' : 'script';
      // Safari before 17 can only preload a module as a script.
      const isModule = as === 'script' && link.relList.supports('modulepreload');
      Object.assign(link, { rel: isModule ? 'modulepreload' : 'preload', as, crossOrigin: '', href });
      document.head.append(link);
    }
  }

  if (wanted.length > 0) fetchAhead(wanted.flatMap(({ files }) => files));
  // The network is idle while the desktop starts.
  else addEventListener('DOMContentLoaded', () => fetchAhead(likeliest));
})();
