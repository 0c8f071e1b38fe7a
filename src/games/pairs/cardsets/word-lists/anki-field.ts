import { Parser } from 'htmlparser2';
import { inScript, type Script } from './raised-text';
import { tidyCell, type CellFault } from './sheet';

export interface Field {
  text: string;
  fault?: CellFault;
  /** It holds only a picture or a sound, and `text` is the name of that file. */
  isMedia?: boolean;
}

const blocks = /^(?:br|div|p|li|hr|td|th|tr|d[dt]|h[1-6]|pre|blockquote)$/;
const unseen = ['style', 'script', 'rp'];
const pictures = ['img', 'svg', 'video', 'object'];
/** Without its line or its layout, such text says something else. */
const unshowable = ['s', 'del', 'strike', 'math', 'anki-mathjax'];
const scripts: Partial<Record<string, Script>> = { sup: 'superscript', sub: 'subscript' };
const sounds = /\[sound:([^[\]]*)\]/g;
const directives = /\[\/?anki:[^[\]]*\]|\[\[type:[^[\]]*\]\]/g;
const latexEnd = /\[\/(?:latex|\$\$?)\]|\\[)\]]/;
const clozeMarks = /(\{\{c\d[\d,]*::|::|\}\})/;

/** What Anki shows of a note's field, with any cloze marks still in it. */
export function readField(source: string, isHtml: boolean): Field {
  const silent = source.replace(sounds, '').replace(directives, '');
  const shown: ShownHtml = isHtml ? shownHtml(silent) : { text: silent, isExact: true };
  const text = tidyCell(shown.text);
  const sound = shown.sound ?? [...source.matchAll(sounds)].at(0)?.[1];
  if (shown.picture !== undefined) {
    return { text: text || fileName(shown.picture), fault: 'picture', isMedia: !text };
  }
  if (!text && sound !== undefined) return { text: fileName(sound), fault: 'sound', isMedia: true };
  return shown.isExact && !latexEnd.test(text) ? { text } : { text, fault: 'formatting' };
}

function fileName(address: string): string {
  return (!address.startsWith('data:') && tidyCell(address)) || '…';
}

interface ShownHtml {
  text: string;
  isExact: boolean;
  picture?: string;
  sound?: string;
}

function shownHtml(html: string): ShownHtml {
  const shown: ShownHtml = { text: '', isExact: true };
  const openScripts: Script[] = [];
  let hidden = 0;
  new Parser({
    onopentag(name, { src = '' }) {
      const script = scripts[name];
      if (script) openScripts.push(script);
      if (blocks.test(name)) shown.text += ' ';
      if (name === 'rt') shown.text += '(';
      if (unseen.includes(name)) hidden++;
      if (pictures.includes(name)) shown.picture ??= src;
      if (name === 'audio') shown.sound ??= src;
      if (unshowable.includes(name) || openScripts.length > 1) shown.isExact = false;
    },
    onclosetag(name) {
      if (scripts[name]) openScripts.pop();
      if (blocks.test(name)) shown.text += ' ';
      if (name === 'rt') shown.text += ')';
      if (unseen.includes(name)) hidden--;
    },
    ontext(piece) {
      if (hidden > 0) return;
      const script = openScripts.at(-1);
      const { text, isExact } = script ? inScript(piece, script) : { text: piece, isExact: true };
      shown.text += text;
      shown.isExact &&= isExact;
    },
  }).end(html);
  return shown;
}

/** A text with marks such as `{{c1::answer::hint}}`, which may be inside one another. */
export function readCloze(text: string): { whole: string; gapped: string; answers: string[] } {
  const open: { answer: string; hint?: string }[] = [];
  const read = { whole: '', gapped: '', answers: [] as string[] };
  for (const piece of text.split(clozeMarks)) {
    const gap = open.at(-1);
    if (piece.startsWith('{{c') && clozeMarks.test(piece)) open.push({ answer: '' });
    else if (!gap) {
      read.whole += piece;
      read.gapped += piece;
    } else if (piece === '}}') {
      open.pop();
      const outer = open.at(-1);
      if (outer) outer.answer += gap.answer;
      else {
        read.whole += gap.answer;
        read.gapped += `[${gap.hint || '…'}]`;
        read.answers.push(gap.answer);
      }
    } else if (gap.hint !== undefined) gap.hint += piece;
    else if (piece === '::') gap.hint = '';
    else gap.answer += piece;
  }
  // Anki too shows a mark that is never closed.
  return open.length > 0 ? { whole: text, gapped: text, answers: [] } : read;
}
