import { freshId } from '../../../../platform/random';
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
const summaries = new Shelf<CardSetSummary>({
  kind: 'pairs-card-set',
  description,
  version: 1,
  schema: summarySchema,
});
const contents = new Shelf<Cards>({
  kind: 'pairs-cards',
  description,
  version: 1,
  schema: cardsSchema,
});

/** Each revision has its own record, which is never rewritten. */
function contentsId({ id, revision }: CardSetSummary): string {
  return `${id}/${revision}`;
}

/** Built-in and added sets, by name, read afresh in case another tab has changed them. */
export async function listCardSets(): Promise<CardSetSummary[]> {
  const sets = [...builtInSets, ...(await summaries.list()).values()];
  return sets.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** Gives nothing if the set has gone, and the set `inHand` if that is still its latest revision. */
export async function loadCardSet(id: string, inHand?: CardSet): Promise<CardSet | undefined> {
  const builtIn = builtInSets.find((set) => set.id === id);
  const summary = builtIn ?? (await summaries.get(id));
  if (!summary) return undefined;
  if (inHand && contentsId(inHand) === contentsId(summary)) return inHand;
  if (builtIn) return loadBuiltInSet(builtIn);
  const cards = await contents.get(contentsId(summary));
  return cards && { ...summary, ...cards };
}

/** Stores a new set, under another name if this one is in use. */
export async function addCardSet(name: string, cards: Cards): Promise<CardSetSummary> {
  const namesInUse = (await listCardSets()).map((set) => set.name);
  const summary = {
    id: freshId(),
    revision: freshId(),
    name: unusedName(name, namesInUse),
    pairCount: cards.pairs.length,
  };
  // In this order, a set is never listed without its cards.
  await contents.put(contentsId(summary), cards);
  await summaries.put(summary.id, summary);
  return summary;
}
