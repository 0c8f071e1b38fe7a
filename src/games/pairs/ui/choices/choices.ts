import { numberChoice, textChoice, type Choices, type Chosen } from '../../../../wimp';
import { mostPairsInSet } from '../../cardsets/card-set';
import { fewestDifferentCards, longestSide, shortestSide } from '../../rules/board-size';
import { builtInId } from '../library/built-in-sets';

const longestId = 300;

export const pairsChoices = {
  forgetfulness: numberChoice(75, 0, 100),
  cardSet: textChoice(builtInId('Shapes'), longestId),
  columns: numberChoice(8, shortestSide, longestSide),
  rows: numberChoice(8, shortestSide, longestSide),
  /** A wish: a small board or set gives fewer. */
  differentCards: numberChoice(16, fewestDifferentCards, mostPairsInSet),
};

export type PairsChoices = Choices<typeof pairsChoices>;
export type ChosenForPairs = Chosen<typeof pairsChoices>;
