import { writeTogether, type Change } from '../../../../platform/changes';
import { Shelf } from '../../../../platform/storage';
import {
  cardsSchema,
  summarySchema,
  type Cards,
  type CardSet,
  type CardSetSummary,
} from '../../cardsets/card-set';
import { unusedName } from '../../cardsets/set-names';
import { builtInSets, loadBuiltInSet } from './built-in-sets';

const description = 'card sets';
export const summaries = new Shelf<CardSetSummary>({
  kind: 'pairs-card-set',
  description,
  version: 1,
  schema: summarySchema,
});
export const contents = new Shelf<Cards>({
  kind: 'pairs-cards',
  description,
  version: 1,
  schema: cardsSchema,
});

/** Each revision has its own record, which is never rewritten. */
export function contentsId({ id, revision }: CardSetSummary): string {
  return `${id}/${revision}`;
}

/** Built-in and added sets, by name, read afresh in case another tab has changed them. */
export async function listCardSets(): Promise<CardSetSummary[]> {
  const sets = [...builtInSets, ...(await summaries.list()).values()];
  return sets.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export async function suggestedName(): Promise<string> {
  return unusedName(
    'My cards',
    (await listCardSets()).map(({ name }) => name),
  );
}

export function onCardSetsChange(listener: () => void, signal: AbortSignal): void {
  summaries.onChange(() => listener(), signal);
}

interface Loading {
  /** It is given back if it is still the latest revision. */
  inHand?: CardSet;
  /** Spares fetching the sounds of a built-in set. */
  silent?: boolean;
}

/** Gives nothing if the set has gone. */
export async function loadCardSet(
  id: string,
  { inHand, silent }: Loading = {},
): Promise<CardSet | undefined> {
  const builtIn = builtInSets.find((set) => set.id === id);
  const summary = builtIn
    ? { ...builtIn, revision: silent ? 'silent' : builtIn.revision }
    : await summaries.get(id);
  if (!summary) return undefined;
  if (inHand && contentsId(inHand) === contentsId(summary)) return inHand;
  if (builtIn) return loadBuiltInSet(summary, silent);
  const cards = await contents.get(contentsId(summary));
  return cards && { ...summary, ...cards };
}

/** Stores all the sets, and deletes those that they replace, or does nothing and says so. */
export function storeCardSets(sets: CardSet[], replaced: string[]): Promise<boolean> {
  void navigator.storage?.persist?.().catch(() => false);
  return writeTogether([
    ...[...replaced, ...sets.map(({ id }) => id)].flatMap(deleting),
    ...sets.flatMap(({ cardSize, back, pairs, ...summary }) => [
      contents.putting(contentsId(summary), { cardSize, back, pairs }),
      summaries.putting(summary.id, summary),
    ]),
  ]);
}

export async function renameCardSet(set: CardSetSummary, name: string): Promise<void> {
  if (await summaries.get(set.id))
    await summaries.update(set.id, (latest = set) => ({ ...latest, name }));
}

export async function deleteCardSets(ids: string[]): Promise<void> {
  await writeTogether(ids.flatMap(deleting));
}

function deleting(id: string): Change[] {
  return [summaries.deleting(id), contents.deletingAll(`${id}/`)];
}
