import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatter } from '@lingui/format-po';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const folder = join(import.meta.dirname, '../locales');
const moduleName = 'virtual:catalogs';

export const poFormat = formatter({ lineNumbers: false });

const poFileOf = (tag) => join(folder, `${tag}.po`);

/** A PO file is all that a language needs. */
export function translatedLanguages() {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.po') && name !== 'en.po')
    .map((name) => name.replace(/\.po$/, ''));
}

/** Each has its English `message`, any `context`, and its `translation`. */
export function messagesOf(tag) {
  const entries = Object.values(poFormat.parse(readFileSync(poFileOf(tag), 'utf8')));
  return entries.filter(({ obsolete }) => !obsolete);
}

/** What the page fetches. `t` makes the same keys, from English that the build has compiled. */
export function compileCatalog(messages) {
  return Object.fromEntries(
    messages
      .filter(({ translation }) => translation)
      .map(({ context, message, translation }) => [
        (context ?? '') + JSON.stringify(compileMessageOrThrow(message)),
        compileMessageOrThrow(translation),
      ]),
  );
}

/** The service worker knows a catalog of any release by this form of name. */
export const languageOfAsset = (name) => /^assets\/language\.([\w-]+)\./.exec(name)?.[1];

/** Makes a file of each translation, and a module that gives their addresses. */
export function catalogsPlugin() {
  let isBuild;
  return {
    name: 'catalogs',
    configResolved: ({ command }) => void (isBuild = command === 'build'),
    resolveId: (id) => (id === moduleName ? `\0${moduleName}` : null),
    load(id) {
      if (id !== `\0${moduleName}`) return null;
      const addressOf = (tag) => {
        this.addWatchFile(poFileOf(tag));
        const source = JSON.stringify(compileCatalog(messagesOf(tag)));
        if (!isBuild) return `"data:application/json,${encodeURIComponent(source)}"`;
        const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
        const fileName = `assets/language.${tag}.${hash}.json`;
        this.emitFile({ type: 'asset', fileName, source });
        return `"${fileName}"`;
      };
      const entries = translatedLanguages().map((tag) => `"${tag}": ${addressOf(tag)}`);
      return `export default { ${entries.join(', ')} };`;
    },
  };
}
