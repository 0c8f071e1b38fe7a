import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { messagesOf } from '../../../scripts/catalogs.js';

const GROWTH = 0.4;

/** The site's fonts have this mark, so a letter keeps its width, whatever fonts the machine has. */
export const ACCENT = '\u0308';

export const accented = (text) => text.replace(/[a-z]/gi, `$&${ACCENT}`);

/** The words grow, and no space is added, so they are as hard to wrap as German. */
function lengthened(text) {
  const letters = text.replace(/[^a-z]/gi, '').length;
  let owed = 0;
  return text.replace(/[a-z]+/gi, (word) => {
    owed += (GROWTH * text.length * word.length) / letters;
    const added = Math.max(0, Math.ceil(owed - 1e-9));
    owed -= added;
    return word + word.toLowerCase().repeat(added).slice(0, added);
  });
}

function written(tokens) {
  const parts = [tokens].flat().map((token) => {
    if (typeof token === 'string') return accented(lengthened(token)).replaceAll("'", "''");
    const [name, kind, cases] = token;
    if (typeof cases !== 'object') return `{${token.join(', ')}}`;
    const branches = Object.entries(cases)
      .filter(([key]) => key !== 'offset')
      .map(([key, inner]) => `${/^\d/.test(key) ? '=' : ''}${key} {${written(inner)}}`);
    const offset = cases.offset ? `offset:${cases.offset} ` : '';
    return `{${name}, ${kind}, ${offset}${branches.join(' ')}}`;
  });
  return parts.join('');
}

/** An ICU message with every letter accented, and 40% more of them. */
export const inPseudoLanguage = (message) => written(compileMessageOrThrow(message));

export const pseudoMessages = () =>
  messagesOf('en').map((entry) => ({ ...entry, translation: inPseudoLanguage(entry.message) }));
