import { plainDigits } from '../../lib/digits';
import type { Point } from '../geometry';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const SIGNS: Record<string, string | undefined> = {
  Comma: ',',
  Period: '.',
  Minus: '-',
  Equal: '=',
};
/** A letter or a combining sign, of any script but Latin. */
const NON_LATIN = /^(?!\p{sc=Latin})[\p{L}\p{M}]/u;
/** Greek and Hebrew have punctuation on these letter keys. Dvorak has other signs there. */
const PUNCTUATED = /^(KeyQ[;/]|KeyW['׳])$/;

/** Keys with Ctrl, Alt or Meta belong to the browser. */
export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.metaKey && ((!event.ctrlKey && !event.altKey) || isTypedWithAltGr(event));
}

/** Windows reports AltGr as Ctrl and Alt. */
function isTypedWithAltGr(event: KeyboardEvent): boolean {
  return /^[^a-z ]$/i.test(event.key) && event.getModifierState('AltGraph');
}

/**
 * The letter, digit or sign that a key stands for in a shortcut, in lower case. That is what it
 * types, but in a layout with no Latin letters it is what QWERTY has in its place.
 */
export function shortcutOf(event: KeyboardEvent): string {
  const { key, code } = event;
  const goesByPlace =
    (NON_LATIN.test(key) || PUNCTUATED.test(code + key)) && !isTypedWithAltGr(event);
  const inPlace = goesByPlace && (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS[code]);
  return (inPlace || plainDigits(key)).toLowerCase();
}

/** The direction of an arrow key. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  return isPlainKey(event) ? ARROWS[event.key] : undefined;
}

export function isMenuKey(event: KeyboardEvent): boolean {
  return (
    isPlainKey(event) && (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey))
  );
}
