import {
  listChoice,
  numberChoice,
  switchChoice,
  textChoice,
  type Choices,
  type Chosen,
  type Draft,
} from '../../../wimp';
import { mostPairsInSet } from '../cardsets/card-set';
import { fewestDifferentCards, longestSide, shortestSide } from '../rules/board-size';
import { builtInId } from './built-in-sets';

const longestId = 300;
const longestName = 63;

export const pairsChoices = {
  firstName: textChoice('Human', longestName),
  firstEditable: switchChoice(true),
  secondName: textChoice('Computer', longestName),
  secondEditable: switchChoice(false),
  against: listChoice('computer', ['computer', 'person', 'nobody']),
  opponent: listChoice('forgetful', ['forgetful', 'adaptive', 'cunning']),
  forgetfulness: numberChoice(75, 0, 100),
  cardSet: textChoice(builtInId('Shapes'), longestId),
  /** What that set was last called, by which it is found if it is deleted and added again. */
  cardSetName: textChoice('', longestId),
  columns: numberChoice(8, shortestSide, longestSide),
  rows: numberChoice(8, shortestSide, longestSide),
  /** At most: a small board or set gives fewer. */
  differentCards: numberChoice(16, fewestDifferentCards, mostPairsInSet),
  /** In half-seconds. */
  showFor: numberChoice(2, 1, 99),
  useSounds: switchChoice(false),
};

export type PairsChoices = Choices<typeof pairsChoices>;
export type ChosenForPairs = Chosen<typeof pairsChoices>;
export type PairsDraft = Draft<typeof pairsChoices>;
