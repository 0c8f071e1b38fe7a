import { clamp } from '../../../../wimp';
import type { CardSetSummary } from '../../cardsets/card-set';
import { tidySetName } from '../../cardsets/set-names';
import type { OriginalChoices, OriginalKey } from '../../formats/choices-file';
import { evenBoard, mostDifferentCards } from '../../rules/board-size';
import { pairsChoices, type ChosenForPairs } from '../../store/choices';
import { choiceOf } from '../../store/chosen-set';

/** The choices that the original's file stands for, and a sentence for each that had to change. */
export function fromOriginal(
  original: OriginalChoices,
  cardSets: CardSetSummary[],
): { values: ChosenForPairs; changes: string[] } {
  const changes: string[] = [];

  function changed<T>(key: OriginalKey, fault: string, used: T, shown = String(used)): T {
    const given = original[key] ?? '';
    const brief = given.length > 24 ? `${given.slice(0, 20)}...` : given;
    changes.push(`${key} "${brief}" ${fault}, so it is now ${shown}.`);
    return used;
  }

  function number(key: OriginalKey, { initial, min, max }: typeof pairsChoices.rows): number {
    const given = original[key];
    if (given === undefined) return clamp(initial, min, max);
    const read = parseInt(given, 10);
    const used = clamp(read || 0, min, max);
    if (Number.isNaN(read)) return changed(key, 'is not a number', used);
    return used === read ? used : changed(key, `is outside ${min} to ${max}`, used);
  }

  function onOrOff(key: OriginalKey, { initial }: { initial: boolean }): boolean {
    const given = original[key];
    if (given === undefined) return initial;
    if (given === 'On' || given === 'Off') return given === 'On';
    return changed(key, 'is neither On nor Off', initial, initial ? 'On' : 'Off');
  }

  function name(key: OriginalKey, { initial, maxLength }: typeof pairsChoices.firstName): string {
    const given = original[key] ?? initial;
    if (!given.trim()) return changed(key, 'is blank', initial);
    if (given.length <= maxLength) return given;
    const cut = given.slice(0, maxLength).replace(/\p{Surrogate}$/u, '');
    return changed(key, 'is too long', cut, `cut to ${maxLength} characters`);
  }

  function findCardSet(): CardSetSummary {
    const usual = cardSets.find(({ id }) => id === pairsChoices.cardSet.initial) ?? cardSets[0];
    if (original.CardSprites === undefined) return usual;
    const wanted = tidySetName(original.CardSprites).toLowerCase();
    const found = cardSets.find((set) => set.name.toLowerCase() === wanted);
    return found ?? changed('CardSprites', 'is not one of your card sets', usual, usual.name);
  }

  const cardSet = findCardSet();
  const columns = number('BoardX', pairsChoices.columns);
  const rows = number('BoardY', pairsChoices.rows);
  const size = evenBoard({ columns, rows });
  if (size.rows !== rows) {
    changes.push(
      `A board of ${columns} by ${rows} leaves a card over, so it is now ${columns} by ${size.rows}.`,
    );
  }
  const max = mostDifferentCards(size, cardSet.pairCount);
  const values: ChosenForPairs = {
    firstName: name('HumanName', pairsChoices.firstName),
    firstEditable: onOrOff('EditHuman', pairsChoices.firstEditable),
    secondName: name('ComputerName', pairsChoices.secondName),
    secondEditable: onOrOff('EditComputer', pairsChoices.secondEditable),
    // The original has no other kind of game.
    against: 'computer',
    opponent: 'forgetful',
    forgetfulness: number('Forgetfulness', pairsChoices.forgetfulness),
    ...choiceOf(cardSet),
    ...size,
    differentCards: number('DifferentCards', { ...pairsChoices.differentCards, max }),
    showFor: number('ViewDelay', pairsChoices.showFor),
    useSounds: onOrOff('UseSound', pairsChoices.useSounds),
  };
  return { values, changes };
}
