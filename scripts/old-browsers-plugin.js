import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';
import { messagesOf, translatedLanguages } from './catalogs.js';
import { oldestBrowsers } from './oldest-browsers.js';

const polyfills = join(import.meta.dirname, '../src/platform/array-polyfills.ts');
const notice = join(import.meta.dirname, '../src/old-browser-notice.ts');

/** Rewrites newer syntax, and gives the array polyfills to each module that needs them. */
export function oldBrowsersPlugin() {
  const target = Object.entries(oldestBrowsers).map(([name, version]) => name + version);
  return {
    name: 'old-browsers',
    apply: 'build',
    enforce: 'post',
    config: () => ({ build: { target } }),
    transform: {
      filter: { id: /\.(m?js|ts|svelte)$/, code: /\.(toReversed|toSorted|toSpliced|with)\(/ },
      handler: (code) => ({ code: `${code}\nimport ${JSON.stringify(polyfills)};`, map: null }),
    },
  };
}

/** The notice is a classic script that nothing waits for. The security policy forbids inlining it. */
export function oldBrowserNoticePlugin() {
  let fileName;
  return {
    name: 'old-browser-notice',
    apply: 'build',
    async buildStart() {
      const { code } = await transformWithOxc(readFileSync(notice, 'utf8'), notice);
      const [, english] = /\bt\("(.+)"\)/.exec(code);
      const translations = translatedLanguages().map((tag) => [
        tag,
        messagesOf(tag).find(({ message }) => message === english)?.translation || undefined,
      ]);
      // A minifier would bring in newer syntax, as would leaving the mark of a module.
      const script = code.replace(/^\s*\/\/.*\n|^export \{\};|^\t+/gm, '');
      const source = `var TRANSLATIONS = ${JSON.stringify(Object.fromEntries(translations))};\n${script}`;
      const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
      fileName = `assets/old-browser-notice-${hash}.js`;
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: () => [
      { tag: 'script', attrs: { async: true, src: `./${fileName}` }, injectTo: 'head' },
    ],
  };
}
