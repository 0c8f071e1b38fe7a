/** Runs first in the page and in each worker. */
function removeFeatures() {
  const remove = (owner, names) => names.split(' ').forEach((name) => delete owner?.[name]);
  remove(globalThis, 'OffscreenCanvas ClipboardItem requestIdleCallback scheduler Iterator');
  remove(globalThis, 'CompressionStream DecompressionStream');
  remove(URL, 'canParse parse');
  remove(Intl, 'Segmenter');
  remove(Intl.Locale.prototype, 'getWeekInfo weekInfo');
  remove(Array, 'fromAsync');
  remove(Array.prototype, 'toSorted toReversed toSpliced with');
  remove(Object.getPrototypeOf(Uint8Array.prototype), 'toSorted toReversed with');
  remove(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), 'map filter find some toArray');
  remove(Set.prototype, 'union intersection difference isSubsetOf');
  remove(Object, 'groupBy');
  remove(Map, 'groupBy');
  remove(Promise, 'withResolvers try');
  remove(AbortSignal, 'any');
  remove(Blob.prototype, 'bytes');
  remove(ReadableStream.prototype, 'values');
  delete ReadableStream.prototype[Symbol.asyncIterator];
  remove(globalThis.Element?.prototype, 'currentCSSZoom');

  // The build turns a literal that its target cannot read into a call, so this meets those too.
  const refuseLookbehind = (source) => {
    if (/\(\?<[=!]/.test(source)) throw new SyntaxError(`No lookbehind: ${source}`);
  };
  globalThis.RegExp = new Proxy(RegExp, {
    apply: (real, _, given) => (refuseLookbehind(given[0]), real(...given)),
    construct: (real, given) => (refuseLookbehind(given[0]), new real(...given)),
  });
}

/** Takes away whatever Safari 16.0, Chrome 109 or Firefox 115 lacks, all at once. */
export async function makeOld(context) {
  await context.addInitScript(removeFeatures);
  await context.route(/\.worker-.*\.js$|\.css$/, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    const body = route.request().url().endsWith('.js')
      ? `(${removeFeatures})();${text}`
      : text.replace(/:has(?=\()|color-mix|subgrid|@property|@page|round(?=\()/g, '$&-unknown');
    await route.fulfill({ response, body });
  });
}
