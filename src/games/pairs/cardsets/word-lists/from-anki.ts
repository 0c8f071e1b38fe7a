import { readCloze, readField, type Field } from './anki-field';
import { tidyCell, type Row } from './sheet';
import { splitDelimited } from './split-rows';

/** A spreadsheet that saves the file again may put the line in quotation marks. */
const setting =
  /^"?# *(separator|html|tags|columns|notetype|deck|if matches|match scope|(?:guid|notetype|deck|tags) column) *:(.*)$/i;
const separators = new Map([
  ['tab', '\t'],
  ['pipe', '|'],
  ['semicolon', ';'],
  ['comma', ','],
  ['colon', ':'],
  ['space', ' '],
]);
const ankiMarks = /\[sound:[^[\]]+\]|\{\{c\d+::/;
const htmlInUse =
  /<\/(?:b|i|u|em|strong|div|p|span|font|su[bp]|ruby|li|a)>|<img [^<>]*src=|[^\s"] ?(?:<br ?\/?>|&nbsp;)|[^\s"]&(?:amp|lt|gt|quot|#\d+);| &amp; /i;
/** A list that teaches HTML has a side that is only an empty element, or a tag that needs closing. */
const htmlAsWord = /(?:^|\t)<(?:b|i|u|p|a|div|span|img)>(?:<\/\w+>)?(?:\t|$)|^(?:<\w+>|&\w+;)\t/im;

/**
 * The fields of Anki's text export, which starts with lines such as `#separator:tab`. An old export
 * has no such lines, and is known by its tabs and its markup.
 */
export function rowsFromAnki(text: string): Row[] | undefined {
  const lines = text.split('\n');
  const { settings, length, namesRow } = headerOf(lines);
  const hasMarkup = ankiMarks.test(text) || (htmlInUse.test(text) && !htmlAsWord.test(text));
  const firstNote = lines.at(length) ?? '';
  if (settings.size === 0 && !(hasMarkup && firstNote.includes('\t'))) return undefined;

  const delimiter = delimiterOf(settings.get('separator') ?? '', firstNote);
  const html = /^\s*(true|false)/i.exec(settings.get('html') ?? '')?.[1];
  const isHtml = html ? html.toLowerCase() === 'true' : hasMarkup;
  const notFields = [...settings]
    .filter(([key]) => key.endsWith('column'))
    .map(([, column]) => parseInt(column) - 1);
  // The header's lines stay, empty, so that rows keep their numbers. The columns' names stay too.
  const body = lines.map((line, index) =>
    index + 1 === namesRow ? settings.get('columns') : index < length ? '' : line,
  );
  const notes = splitDelimited(body.join('\n'), delimiter).map(({ number, cells }) => ({
    number,
    fields: withoutClozeMarks(
      cells
        .filter((_, column) => !notFields.includes(column))
        .map((cell) => readField(cell, isHtml)),
    ),
  }));
  const wordColumns = columnsWithWords(notes.filter(({ number }) => number !== namesRow));
  return notes.map(({ number, fields }) => {
    // Beside two columns of words, one of nothing but sounds or pictures is not worth a question.
    const kept = fields.map((field, column): Field =>
      field.isMedia && wordColumns.size > 1 && !wordColumns.has(column) ? { text: '' } : field,
    );
    return {
      number,
      cells: kept.map((field) => field.text),
      faults: kept.map((field) => field.fault),
      fault: number === namesRow ? 'header' : undefined,
    };
  });
}

interface Header {
  settings: Map<string, string>;
  /** In lines, with its comments. */
  length: number;
  namesRow?: number;
}

function headerOf(lines: string[]): Header {
  const header: Header = { settings: new Map(), length: 0 };
  for (const [index, line] of lines.entries()) {
    const [, name, value] = setting.exec(line) ?? [];
    if (name) {
      const key = name.toLowerCase();
      header.settings.set(key, line.startsWith('"') ? value.replace('"', '') : value);
      if (key === 'columns') header.namesRow = index + 1;
    } else if (line.trim() && !line.startsWith('#')) break;
    // "#1<tab>first" is a note, unless a setting follows it.
    const isNote = !name && /^#(?! )[^:\t;,|]*[\t;,|]+[^\t;,|]/.test(line);
    if (name || (!isNote && header.length === index)) header.length = index + 1;
  }
  return header;
}

/** A name or the character itself, which a spreadsheet may have padded with empty cells. */
function delimiterOf(value: string, firstNote: string): string {
  const named = separators.get(/[a-z]+/.exec(value.toLowerCase())?.[0] ?? '');
  const literal = /^[^\p{L}\p{N}"]/u.exec(value.trim() || value)?.[0];
  const found = [...'\t|;,'].find((candidate) => firstNote.includes(candidate));
  return named ?? literal ?? found ?? '\t';
}

/** A cloze note with nothing on its back is a gap, matched with its word. */
function withoutClozeMarks(fields: Field[]): Field[] {
  const [front, ...rest] = fields;
  const { gapped, answers } = readCloze(fields.at(0)?.text ?? '');
  if (answers.length > 0 && rest.every(({ text, isMedia }) => !text || isMedia)) {
    return [{ ...front, text: gapped }, { text: tidyCell(answers.join(', ')) }, ...rest.slice(1)];
  }
  return fields.map((field) => ({ ...field, text: tidyCell(readCloze(field.text).whole) }));
}

function columnsWithWords(notes: { fields: Field[] }[]): Set<number> {
  return new Set(
    notes.flatMap(({ fields }) =>
      fields.flatMap(({ text, isMedia }, column) => (text && !isMedia ? [column] : [])),
    ),
  );
}
