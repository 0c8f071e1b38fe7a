import { t } from '../../../../lib/words';
import { clamp } from '../../../../wimp';
import type { CardSetSummary } from '../../cardsets/card-set';
import { tidySetName } from '../../cardsets/set-names';
import type { OriginalChoices, OriginalKey } from '../../formats/choices-file';
import { evenBoard, mostDifferentCards } from '../../rules/board-size';
import { builtInId, setName } from '../../store/built-in-sets';
import { isCalled } from '../../store/card-sets';
import { pairsChoices, type ChosenForPairs } from '../../store/choices';
import { playerName } from '../../store/player-names';

/** The original's defaults, which stand for the lines that its file leaves out. */
const usual = {
  HumanName: 'Human',
  ComputerName: 'Computer',
  EditHuman: true,
  EditComputer: false,
  Forgetfulness: 75,
  BoardX: 8,
  BoardY: 8,
  DifferentCards: 16,
  ViewDelay: 2,
  UseSound: false,
};

type KeyOf<T> = {
  [Key in keyof typeof usual]: (typeof usual)[Key] extends T ? Key : never;
}[keyof typeof usual];

/** The choices that the original's file stands for, and a sentence for each that had to change. */
export function fromOriginal(
  original: OriginalChoices,
  cardSets: CardSetSummary[],
): { values: Partial<ChosenForPairs>; changes: string[] } {
  const changes: string[] = [];

  function changed<T>(used: T, sentence: string): T {
    changes.push(sentence);
    return used;
  }

  /** A line of the file, as a message quotes it. */
  function quoted(key: OriginalKey): string {
    const given = original[key] ?? '';
    return `${key} "${given.length > 24 ? `${given.slice(0, 20)}...` : given}"`;
  }

  function number(key: KeyOf<number>, { min, max }: { min: number; max: number }): number {
    const given = original[key];
    if (given === undefined) return clamp(usual[key], min, max);
    const read = parseInt(given, 10);
    const used = clamp(read || 0, min, max);
    if (used === read) return used;
    const line = quoted(key);
    if (Number.isNaN(read))
      return changed(used, t('{line} is not a number, so it is now {used}.', { line, used }));
    return changed(
      used,
      t('{line} is outside {min} to {max}, so it is now {used}.', { line, min, max, used }),
    );
  }

  function onOrOff(key: KeyOf<boolean>): boolean {
    const initial = usual[key];
    const given = original[key];
    if (given === undefined) return initial;
    if (given === 'On' || given === 'Off') return given === 'On';
    const [line, used] = [quoted(key), initial ? 'On' : 'Off'];
    return changed(
      initial,
      t(
        '{line} is neither On nor Off, so it is now {used}.',
        { line, used },
        'On and Off are words of the file, and stay in English',
      ),
    );
  }

  function name(key: KeyOf<string>): string {
    const [initial, maxLength] = [usual[key], pairsChoices.firstName.maxLength];
    const given = original[key] ?? initial;
    const line = quoted(key);
    if (!given.trim())
      return changed(
        initial,
        t('{line} is blank, so it is now {initial}.', { line, initial: playerName(initial) }),
      );
    if (given.length <= maxLength) return given;
    const cut = given.slice(0, maxLength).replace(/\p{Surrogate}$/u, '');
    return changed(
      cut,
      t(
        '{line} is too long, so it is now cut to {maxLength, plural, one {# character} other {# characters}}.',
        { line, maxLength },
      ),
    );
  }

  function findCardSet(): CardSetSummary {
    const shapes = cardSets.find(({ id }) => id === builtInId('Shapes')) ?? cardSets[0];
    if (original.CardSprites === undefined) return shapes;
    const wanted = tidySetName(original.CardSprites);
    const found = cardSets.find((set) => isCalled(set, wanted));
    if (found) return found;
    const [line, used] = [quoted('CardSprites'), setName(shapes)];
    return changed(
      shapes,
      t('{line} is not one of your card sets, so it is now {used}.', { line, used }),
    );
  }

  const cardSet = findCardSet();
  const columns = number('BoardX', pairsChoices.columns);
  const rows = number('BoardY', pairsChoices.rows);
  const size = evenBoard({ columns, rows });
  if (size.rows !== rows) {
    changes.push(
      t('A board of {columns} by {rows} leaves a card over, so it is now {columns} by {used}.', {
        columns,
        rows,
        used: size.rows,
      }),
    );
  }
  const max = mostDifferentCards(size, cardSet.pairCount);
  const values: Partial<ChosenForPairs> = {
    firstName: name('HumanName'),
    firstEditable: onOrOff('EditHuman'),
    computerName: name('ComputerName'),
    secondEditable: onOrOff('EditComputer'),
    // The original has no other kind of game.
    against: 'computer',
    opponent: 'forgetful',
    forgetfulness: number('Forgetfulness', pairsChoices.forgetfulness),
    cardSet: cardSet.id,
    ...size,
    differentCards: number('DifferentCards', { ...pairsChoices.differentCards, max }),
    showFor: number('ViewDelay', pairsChoices.showFor),
    useSounds: onOrOff('UseSound'),
  };
  return { values, changes };
}
