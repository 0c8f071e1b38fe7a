import { Parser } from 'htmlparser2';
import { tidyCell, type Row } from './sheet';
import { splitDelimited } from './split-rows';

const setting =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)$/i;
const separators: Partial<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
const blocks = ['br', 'div', 'p', 'li', 'hr', 'td'];
const unseen = ['style', 'script', 'rt', 'rp'];

/** The fields of Anki's text export, which starts with lines such as `#separator:tab`. */
export function rowsFromAnki(text: string): Row[] | undefined {
  const lines = text.split('\n');
  const settings = new Map<string, string>();
  for (const [index, line] of lines.entries()) {
    const [, key, value] = setting.exec(line) ?? [];
    if (!key) break;
    settings.set(key.toLowerCase(), value);
    // The columns' names stay, as a header.
    lines[index] = key.toLowerCase() === 'columns' ? value : '';
  }
  if (settings.size === 0) return undefined;

  const named = settings.get('separator') || 'tab';
  const delimiter = separators[named.trim().toLowerCase()] ?? named[0];
  const isHtml = settings.get('html')?.trim().toLowerCase() === 'true';
  const notFields = [...settings]
    .filter(([key]) => key.endsWith('column'))
    .map(([, column]) => Number(column) - 1);
  return splitDelimited(lines.join('\n'), delimiter).map(({ number, cells }) => ({
    number,
    cells: cells
      .filter((_, column) => !notFields.includes(column))
      .map((cell) => tidyCell((isHtml ? textOf(cell) : cell).replace(/\[sound:[^\]]*\]/g, ''))),
  }));
}

function textOf(html: string): string {
  let text = '';
  let hidden = 0;
  const passTag = (name: string, step: number): void => {
    if (blocks.includes(name)) text += ' ';
    if (unseen.includes(name)) hidden += step;
  };
  new Parser({
    onopentagname: (name) => passTag(name, 1),
    onclosetag: (name) => passTag(name, -1),
    ontext: (piece) => void (text += hidden > 0 ? '' : piece),
  }).end(html);
  return text;
}
