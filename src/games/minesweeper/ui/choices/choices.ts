import { listChoice, numberChoice, screen, switchChoice, type Choices } from '../../../wimp';
import type { RuleChoices } from '../rules/game';
import { levelIds, levels, type Level } from '../rules/levels';

export const declaredChoices = {
  level: listChoice('beginner', levelIds),
  squareSize: numberChoice(screen.coarse ? 40 : 24, 16, 64),
  questionMarks: switchChoice(false),
};

export type MinesweeperChoices = Choices<typeof declaredChoices>;

export function chosenRules({ current }: MinesweeperChoices): RuleChoices {
  return { questionMarks: current.questionMarks, clickChords: true };
}

export function describeLevel(level: Level): string {
  const { width, height, mineCount } = levels[level].size;
  return `${width} by ${height} squares with ${mineCount} mines`;
}
