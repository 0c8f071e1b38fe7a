import { clamp, type Size } from '../../../../wimp';
import type { Cards } from '../../cardsets/card-set';
import { packOf } from '../../cardsets/looks';
import { backsOf, type Back } from '../../rules/backs';
import type { Face } from '../../rules/cards';

/** Every length here is in millimetres. */
export const papers = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};
export type Paper = keyof typeof papers;

/** Wider than the edge that a printer cannot reach. */
export const margin = 14;
/** Between a card's edge and what is printed on it, which forgives a printer that is a little out. */
export const cardRim = 3;

export interface PrintedCard {
  face: Face;
  back?: Back;
  /** From 1, as seen on this side of the paper. */
  column: number;
  row: number;
}

export interface Page {
  shows: 'fronts' | 'backs';
  cards: PrintedCard[];
}

export interface PrintLayout {
  paper: Paper;
  card: Size;
  columns: number;
  pages: Page[];
}

/**
 * Both cards of every pair, in a grid that is centred across the paper. Each page of backs follows
 * its fronts and mirrors them, as the paper is turned over on its long edge.
 */
export function layOutPages(cards: Cards, paper: Paper, hasBacks: boolean): PrintLayout {
  const shape = clamp(cards.cardSize.width / cards.cardSize.height, 1 / 2, 2);
  const columns = shape > 1.25 ? 3 : 4;
  const width = Math.floor((papers[paper].width - 2 * margin) / columns);
  const card = { width, height: Math.floor(width / shape) };
  const perPage = columns * Math.floor((papers[paper].height - 2 * margin) / card.height);
  const faces = packOf(cards).flat();
  const backs = backsOf(faces, cards);

  const pages: Page[] = [];
  for (let first = 0; first < faces.length; first += perPage) {
    const fronts = faces.slice(first, first + perPage).map((face, place) => ({
      face,
      back: backs?.[first + place],
      column: (place % columns) + 1,
      row: Math.floor(place / columns) + 1,
    }));
    pages.push({ shows: 'fronts', cards: fronts });
    const mirrored = fronts.map((each) => ({ ...each, column: columns + 1 - each.column }));
    if (hasBacks) pages.push({ shows: 'backs', cards: mirrored });
  }
  return { paper, card, columns, pages };
}

const letterRegions = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PA', 'PR', 'SV'];

/** The paper that is usual where a language tag such as `en-US` is from. */
export function usualPaper(language: string): Paper {
  return language.split('-').some((part) => letterRegions.includes(part)) ? 'letter' : 'a4';
}
