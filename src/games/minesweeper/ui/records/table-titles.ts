import { levelIds, levels } from '../../rules/levels';
import type { TableName } from '../../rules/records';

const choiceWords = { openingStart: 'opening start', flagToWin: 'all flagged' };

/** Every `kind/level` that has records, in the order in which they are listed. */
export const levelTitles = new Map([
  ...levelIds.map((level): [string, string] => [`classic/${level}`, levels[level].name]),
  ['classic/userDefined', 'User defined'],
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
