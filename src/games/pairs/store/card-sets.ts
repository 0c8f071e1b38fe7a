import * as v from 'valibot';
import { languageInUse, t } from '../../../lib/words';
import { writeTogether, type Change, type Outcome } from '../../../platform/writes';
import { askToKeepStorage } from '../../../platform/storage';
import { RecordStore } from '../../../platform/record-store';
import {
  cardsOf,
  cardsSchema,
  summarySchema,
  type Cards,
  type CardSet,
  type CardSetSummary,
} from '../cardsets/card-set';
import { unusedName } from '../cardsets/set-names';
import {
  builtInSets,
  hasWordLanguage,
  loadBuiltInSet,
  setName,
  type BuiltInWishes,
} from './built-in-sets';
import { deletingLessonsOf } from './lessons';
import { wordLanguageFor } from './word-cards';

export const summaries = new RecordStore<CardSetSummary>({
  kind: 'pairs-card-set',
  get description() {
    return t('card sets');
  },
  version: 1,
  schema: summarySchema,
});
export const contents = new RecordStore<Cards>({
  kind: 'pairs-cards',
  get description() {
    return t('card sets');
  },
  version: 1,
  schema: cardsSchema,
});

export type Revision = Pick<CardSetSummary, 'id' | 'revision'>;

/** Each revision has its own record, which is never rewritten. */
export function contentsId({ id, revision }: Revision): string {
  return `${id}/${revision}`;
}

/** Built-in and added sets, by name, read afresh in case another tab has changed them. */
export async function listCardSets(): Promise<CardSetSummary[]> {
  return byName([...builtInSets, ...(await summaries.list()).values()]);
}

export function byName(sets: CardSetSummary[]): CardSetSummary[] {
  const { compare } = new Intl.Collator(languageInUse().formats, { numeric: true });
  return sets.toSorted((a, b) => compare(setName(a), setName(b)));
}

/** A built-in set has its English name as well as the one on show. */
export function namesOf(sets: CardSetSummary[]): string[] {
  return sets.flatMap((set) => [set.name, setName(set)]);
}

export function isCalled(set: CardSetSummary, wanted: string): boolean {
  return namesOf([set]).some((name) => name.toLowerCase() === wanted.toLowerCase());
}

export async function suggestedName(): Promise<string> {
  return unusedName(t('My cards'), namesOf(await listCardSets()));
}

export function onCardSetsChange(listener: () => void, signal: AbortSignal): void {
  summaries.onChange(() => listener(), signal);
}

interface Loading extends BuiltInWishes {
  /** It is given back if it is still the latest revision. */
  cached?: CardSet;
}

function revisionFor({ id, revision }: Revision, { silent, wordLanguage }: BuiltInWishes): string {
  const kind = silent ? 'silent' : revision;
  return hasWordLanguage(id) ? `${kind}/${wordLanguageFor(wordLanguage)}` : kind;
}

/** Gives nothing if the set has gone. */
export async function loadCardSet(
  id: string,
  { cached, ...wishes }: Loading = {},
): Promise<CardSet | undefined> {
  const builtIn = builtInSets.find((set) => set.id === id);
  const summary = builtIn
    ? { ...builtIn, revision: revisionFor(builtIn, wishes) }
    : await summaries.get(id);
  if (!summary) return undefined;
  if (cached && contentsId(cached) === contentsId(summary)) return cached;
  if (builtIn) return loadBuiltInSet(summary, wishes);
  const cards = await contents.get(contentsId(summary));
  return cards && { ...summary, ...cards };
}

/**
 * Stores all the sets and deletes those that they replace, unless one of those has changed since.
 * If the write was held in memory and is refused later, `rescue` is called.
 */
export async function storeCardSets(
  sets: CardSet[],
  replaced: Revision[],
  rescue?: () => void,
  alsoChanges: Change[] = [],
): Promise<Outcome> {
  const changes = [
    ...alsoChanges,
    ...replaced.flatMap(({ id, revision }) => [
      summaries.expecting(id, (stored) => !stored || stored.revision === revision),
      ...deleting(id),
    ]),
    ...sets.flatMap((set) => [
      contents.putting(contentsId(set), cardsOf(set)),
      summaries.putting(set.id, v.parse(summarySchema, set)),
    ]),
  ];
  const outcome = await writeTogether(changes, rescue);
  if (outcome !== 'refused') void askToKeepStorage();
  return outcome;
}

export function renameCardSet({ id }: CardSetSummary, name: string): Promise<Outcome> {
  return writeTogether([summaries.updating(id, (latest) => latest && { ...latest, name })]);
}

/** Their lessons go too, since each has a copy of the cards. */
export async function deleteCardSets(ids: string[]): Promise<Outcome> {
  return writeTogether([...ids.flatMap(deleting), ...(await deletingLessonsOf(ids))]);
}

function deleting(id: string): Change[] {
  return [summaries.deleting(id), contents.deletingAll(`${id}/`)];
}
