import { listChoice, numberChoice, screen, switchChoice, textChoice } from '../../../../wimp';
import type { Choices, Chosen } from '../../../../wimp';
import type { RuleChoices, SetUp } from '../../rules/game';
import {
  levelIds,
  levels,
  longestSide,
  mostMines,
  shortestSide,
  type FieldSize,
} from '../../rules/levels';

export const declaredChoices = {
  level: listChoice('beginner', [...levelIds, 'userDefined']),
  userWidth: numberChoice(20, shortestSide, longestSide),
  userHeight: numberChoice(20, shortestSide, longestSide),
  userMines: numberChoice(70, 1, longestSide ** 2 - 1),
  questionMarks: switchChoice(false),
  clickChords: switchChoice(true),
  middleChords: switchChoice(false),
  openingStart: switchChoice(false),
  flagToWin: switchChoice(false),
  squareSize: numberChoice(screen.coarse ? 40 : 24, 16, 64),
  sounds: switchChoice(true),
  /** In milliseconds. */
  longPress: numberChoice(350, 150, 1000),
  tapFlags: switchChoice(false),
  /** The last name that was given to a best time. */
  playerName: textChoice('Player', 32),
};

export type MinesweeperChoices = Choices<typeof declaredChoices>;
export type ChosenForMinesweeper = Chosen<typeof declaredChoices>;

export function chosenRules(chosen: ChosenForMinesweeper): RuleChoices {
  const { questionMarks, clickChords, openingStart, flagToWin } = chosen;
  return { questionMarks, clickChords, openingStart, flagToWin };
}

export function classicSetUp(chosen: ChosenForMinesweeper): SetUp {
  const { level, userWidth: width, userHeight: height, userMines } = chosen;
  const rules = chosenRules(chosen);
  if (level !== 'userDefined') return { kind: 'classic', level, size: levels[level].size, rules };
  // Two tabs can each save a part of the size.
  const mineCount = Math.min(userMines, mostMines({ width, height }, false));
  return { kind: 'classic', size: { width, height, mineCount }, rules };
}

export function describeSize({ width, height, mineCount }: FieldSize): string {
  return `${width} by ${height} squares with ${mineCount} ${mineCount === 1 ? 'mine' : 'mines'}`;
}
