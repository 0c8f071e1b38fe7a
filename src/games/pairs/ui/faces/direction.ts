import { rightToLeft } from '../../../../lib/words';

/** The first letter decides for every line of a card. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  return rightToLeft.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';
}
