import type { CardSetSummary } from '../cardsets/card-set';
import { isBuiltIn } from './built-in-sets';
import type { ChosenForPairs, PairsChoices } from './choices';

export type ChosenSet = Pick<ChosenForPairs, 'cardSet' | 'cardSetName'>;

/** The choices that stand for a set. A built-in one cannot be deleted, so needs no name. */
export function choiceOf({ id, name }: CardSetSummary): ChosenSet {
  return { cardSet: id, cardSetName: isBuiltIn(id) ? '' : name };
}

/** Follows a set that was renamed by its id, and one that was deleted and added again by its name. */
export function followed({ cardSet, cardSetName }: ChosenSet, sets: CardSetSummary[]): ChosenSet {
  const found =
    sets.find(({ id }) => id === cardSet) ??
    sets.find(({ name }) => name.toLowerCase() === cardSetName.toLowerCase());
  return found ? choiceOf(found) : { cardSet, cardSetName };
}

/** Brings both the saved choice and the one in force up to date. They may be different sets. */
export async function followChosenSet(
  choices: PairsChoices,
  sets: CardSetSummary[],
): Promise<void> {
  const inForce = followed(choices.current, sets);
  const saved = followed(choices.saved, sets);
  const saving = differ(saved, choices.saved) ? choices.save(saved) : undefined;
  if (differ(inForce, choices.current)) choices.apply(inForce);
  await saving;
}

function differ(a: ChosenSet, b: ChosenSet): boolean {
  return a.cardSet !== b.cardSet || a.cardSetName !== b.cardSetName;
}
