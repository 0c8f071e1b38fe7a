import { basename, dirname } from 'node:path';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { contexts, readNames } from '../src/games/pairs/cardsets/names-file.ts';

const asIcu = (parts) => parts.map((part) => (Array.isArray(part) ? `{${part}}` : part)).join('');

/** Finds the names of the built-in sets and of their cards, for `lingui extract`. */
export const cardNameExtractor = {
  match: (file) => /(names|words)\.txt$/.test(file),
  extract(file, text, onMessage) {
    const found = new Set();
    function add(message, context, comment) {
      const id = generateMessageId(message, context);
      if (!found.has(id)) onMessage({ id, message, context, comment, origin: [file, 1] });
      found.add(id);
    }

    const folder = basename(dirname(file));
    add(folder, contexts.set);
    const context = file.endsWith('words.txt') ? contexts.word : contexts.card(folder);
    for (const { english, message: parts } of readNames(text).flat()) {
      const message = asIcu(parts);
      const example = message === english ? undefined : `Such as: ${english}`;
      if (/\p{L}/u.test(message)) add(message, context, example);
    }
  },
};
