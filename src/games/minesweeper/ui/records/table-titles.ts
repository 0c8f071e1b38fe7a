import { annoyingLevelIds } from '../../rules/annoying/annoyances';
import { levelIds, levels } from '../../rules/levels';
import type { TableName } from '../../rules/records';
import { stages } from '../../rules/stages/stages';

const choiceWords = {
  openingStart: 'opening start',
  flagToWin: 'all flagged',
  noGuessing: 'no guessing',
};

/** Every `kind/level` that has records, in the order in which they are listed. */
export const levelTitles = new Map([
  ...levelIds.map((level): [string, string] => [`classic/${level}`, levels[level].name]),
  ['classic/userDefined', 'User defined'],
  ...annoyingLevelIds.map((level): [string, string] => [`annoying/${level}`, `Annoying ${level}`]),
  ...stages.map((_, n): [string, string] => [`stages/${n + 1}`, `Stage ${n + 1}`]),
]);

export function tableTitle({ kind, level, choices }: TableName): string {
  const title = levelTitles.get(`${kind}/${level}`) ?? level;
  return [title, ...choices.map((choice) => choiceWords[choice])].join(', ');
}

export function byLevel(a: TableName, b: TableName): number {
  const place = ({ kind, level }: TableName): number =>
    [...levelTitles.keys()].indexOf(`${kind}/${level}`);
  return place(a) - place(b) || a.choices.length - b.choices.length;
}
