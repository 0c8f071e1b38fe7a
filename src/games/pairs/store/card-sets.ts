import * as v from 'valibot';
import { languageInUse, t } from '../../../lib/words';
import type { PictureAddresses } from '../../../platform/pictures';
import { commit } from '../../../platform/storage';
import { cardsOf, cardsSchema, summarySchema } from '../cardsets/card-set';
import type { CardSet, CardSetSummary } from '../cardsets/card-set';
import { uniqueNamer, unusedName } from '../cardsets/set-names';
import { builtInCovers, builtInSets, hasWordLanguage, isBuiltIn } from './built-in-sets';
import { loadBuiltInSet, setName, type BuiltInWishes } from './built-in-sets';
import { forgetLessonsOf } from './lessons';
import { state } from './saved-state';
import { wordLanguageFor } from './word-cards';

const description = (): string => t('card sets');
const storedSummary = v.object({ ...summarySchema.entries, savedAt: v.optional(v.number(), 0) });

/** By revision, so that no tab and no restore can overwrite a set. */
export const summaries = state.facts('set', { description, schema: storedSummary });
export const contents = state.large('cards', { description, schema: cardsSchema });
/** By set: a name given since it was saved, or the last name of a chosen set that was deleted. */
export const laterNames = state.values('set-name', { description, schema: v.string() });
/** The revisions whose pictures and sounds may still say where and by whom they were made. */
export const uncleaned = state.values('uncleaned', { description, schema: v.literal(true) });

export type Revision = Pick<CardSetSummary, 'id' | 'revision'>;

export function contentsId({ id, revision }: Revision): string {
  return `${id}/${revision}`;
}

/** The last answer of `addedSets`, and what it was made from. */
let known: { stored: unknown; names: unknown; sets: Map<string, CardSetSummary> } | undefined;

/** By id. Two tabs can each save a revision of one set, or use one name. The earlier then gives way. */
function addedSets(): ReadonlyMap<string, CardSetSummary> {
  const [stored, names] = [summaries.all, laterNames.all];
  if (known?.stored === stored && known.names === names) return known.sets;
  const latestFirst = [...stored.values()].sort(
    (a, b) => b.savedAt - a.savedAt || a.revision.localeCompare(b.revision),
  );
  const sets = new Map<string, CardSetSummary>();
  const nameFor = uniqueNamer();
  for (const { savedAt, ...set } of latestFirst) {
    const id = sets.has(set.id) ? set.revision : set.id;
    sets.set(id, { ...set, id, name: nameFor(names.get(id) ?? set.name) });
  }
  known = { stored, names, sets };
  return sets;
}

/** Built-in and added sets, by name. Reading them is reactive. */
export function listCardSets(): CardSetSummary[] {
  const { compare } = new Intl.Collator(languageInUse().formats, { numeric: true });
  return [...builtInSets, ...addedSets().values()].sort((a, b) => compare(setName(a), setName(b)));
}

export function findCardSet(id = ''): CardSetSummary | undefined {
  return builtInSets.find((set) => set.id === id) ?? addedSets().get(id);
}

/** A built-in set has its English name as well as the one on show. */
export function namesOf(sets: CardSetSummary[]): string[] {
  return sets.flatMap((set) => [set.name, setName(set)]);
}

export function isCalled(set: CardSetSummary, wanted: string): boolean {
  return namesOf([set]).some((name) => name.toLowerCase() === wanted.toLowerCase());
}

export function suggestedName(): string {
  return unusedName(t('My cards'), namesOf(listCardSets()));
}

/** A set that is added again takes the id that it had, and so is chosen again. */
export function idOfDeleted(name: string): string | undefined {
  return [...laterNames.all].find(
    ([id, last]) => last.toLowerCase() === name.toLowerCase() && !findCardSet(id),
  )?.[0];
}

/**
 * The addresses of up to three cards that stand for a set, the front one first, without loading it.
 * A built-in set's are clear, so show them on a card's colour. An added set has one at most.
 */
export function coversOf(set: CardSetSummary, addresses: PictureAddresses): string[] {
  if (isBuiltIn(set.id)) return builtInCovers(set);
  return set.cover ? [addresses.of(set.cover)] : [];
}

function revisionFor({ id, revision }: Revision, { silent, wordLanguage }: BuiltInWishes): string {
  const kind = silent ? 'silent' : revision;
  return hasWordLanguage(id) ? `${kind}/${wordLanguageFor(wordLanguage)}` : kind;
}

/** Gives nothing if the set has gone. The cards of `cached` are used if they are still the latest. */
export async function loadCardSet(
  id: string,
  wishes: BuiltInWishes = {},
  cached?: CardSet,
): Promise<CardSet | undefined> {
  const found = findCardSet(id);
  if (!found) return undefined;
  const summary = isBuiltIn(id) ? { ...found, revision: revisionFor(found, wishes) } : found;
  const { revision } = summary;
  const stored = summaries.get(revision);
  if (cached && contentsId(cached) === contentsId(summary)) return { ...cached, ...summary };
  if (!stored) return loadBuiltInSet(summary, wishes);
  const cards = await contents.load(contentsId(stored));
  if (cards) return { ...summary, ...cards };
  // It may have been saved again while it was being read.
  return summaries.has(revision) ? undefined : loadCardSet(id);
}

export function storeCardSets(sets: CardSet[], replaced: Revision[] = []): void {
  commit(() => {
    replaced.forEach(deleteRevision);
    for (const set of sets) {
      laterNames.delete(set.id);
      contents.put(contentsId(set), cardsOf(set));
      summaries.put(set.revision, v.parse(storedSummary, { ...set, savedAt: Date.now() }));
    }
  });
}

/** Their lessons go too. Only the name of one that is chosen is left, to tell the player by. */
export function deleteCardSets(sets: CardSetSummary[], chosenIds: string[] = []): void {
  commit(() => {
    sets.forEach(deleteRevision);
    const gone = sets.filter(({ id }) => !findCardSet(id));
    forgetLessonsOf(sets.map(({ id }) => id));
    for (const { id, name } of gone) if (chosenIds.includes(id)) laterNames.put(id, name);
  });
}

function deleteRevision({ id, revision }: Revision): void {
  const stored = summaries.get(revision);
  if (!stored) return;
  contents.delete(contentsId(stored));
  summaries.delete(revision);
  uncleaned.delete(revision);
  laterNames.delete(id);
}
