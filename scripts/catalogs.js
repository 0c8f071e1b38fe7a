import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatter } from '@lingui/format-po';

const folder = join(import.meta.dirname, '../locales');

export const poFormat = formatter({ lineNumbers: false });

export const poFileOf = (tag) => join(folder, `${tag}.po`);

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

/** The service worker knows a language's files, of any release, by this form of name. */
export const catalogFile = (tag, part) => `assets/language.${tag}.${part}.json`;

export const languageOfAsset = (name) => /^assets\/language\.([\w-]+)\./.exec(name)?.[1];
