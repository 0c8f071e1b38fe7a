/** From version 1, which kept tallies, overwrote a set as it was saved, and stored media as it came. */
import * as v from 'valibot';
import { fnv1a } from '../../../lib/checksums';
import type { OldRecords } from '../../../platform/storage';
import { cardsSchema, pairSchema, summarySchema } from '../cardsets/card-set';
import { you } from '../rules/players';
import { builtInId, isBuiltIn } from './built-in-sets';
import { laterNames, summaries, uncleaned } from './card-sets';
import { pairsChoices } from './choices';
import { hasMedia } from './cleaning';
import { draftPairs, drafts, draftSchema, pairsOfDraft } from './drafts';
import { migrateLessons } from './lesson-migration';
import { adaptiveLevels, carriedTallies, levelSchema, talliesSchema } from './past-results';
import { gameFormat } from './stored-game';

const oldHead = v.object({ setup: v.omit(gameFormat.setUp, ['cards']), cards: cardsSchema });
const oldMove = v.pipe(
  v.looseObject({ at: v.number() }),
  v.transform(({ at, ...move }): unknown => ({ ...move, time: at })),
  gameFormat.move,
);

/** The first release stored none of its defaults. The next one stored its own at once. */
const firstDefaults = {
  firstName: 'Human',
  secondName: 'Computer',
  cardSet: builtInId('Shapes'),
  columns: 8,
  rows: 8,
  differentCards: 16,
  useSounds: false,
};
const untypedNames = ['', 'Computer', 'Player 2', 'Forgetful', 'Adaptive', 'Cunning'];

export default async function migrate(old: OldRecords): Promise<void> {
  const sets = old.take('pairs-card-set', summarySchema);
  for (const set of sets.values()) {
    old.put(summaries, set.revision, { ...set, savedAt: 0 });
    old.put(uncleaned, set.revision, true);
  }
  const games = old.takeGames(oldHead, oldMove);
  for (const { slot, run, head, moves } of games) {
    const { setup, cards } = head;
    const isUncleaned = !isBuiltIn(setup.cardSet.id) && hasMedia(cards);
    old.putGame('game', slot, run, { ...setup, cards, ...(isUncleaned && { isUncleaned }) }, moves);
  }
  const hasResults = moveResults(old);
  old.moveChoices((chosen) => {
    if (!chosen && games.length === 0 && !hasResults) return {};
    const { cardSetName, ...rest }: Record<string, unknown> = { ...firstDefaults, ...chosen };
    const id = String(rest.cardSet);
    if (cardSetName && !sets.has(id)) old.put(laterNames, id, String(cardSetName));
    return withSeparateNames(rest);
  });
  moveDrafts(old);
  await migrateLessons(old);
}

/** The computer and the second person took turns in one choice, while the other waited in a spare. */
function withSeparateNames(chosen: Record<string, unknown>): Record<string, unknown> {
  const { secondName, spareName = '', ...rest } = chosen;
  const isPerson = chosen.against === 'person';
  const spare = untypedNames.includes(String(spareName)) ? undefined : spareName;
  return {
    ...rest,
    ...(isPerson && chosen.firstName === 'Player 1' && { firstName: you }),
    secondName: (isPerson ? secondName : spare) ?? pairsChoices.secondName.initial,
    computerName: (isPerson ? spare : secondName) ?? pairsChoices.computerName.initial,
  };
}

/** Says whether there were any. */
function moveResults(old: OldRecords): boolean {
  const tallies = old.take('pairs-results', talliesSchema).get('tallies');
  const digest = fnv1a(new TextEncoder().encode(JSON.stringify(tallies))).toString(16);
  if (tallies) old.put(carriedTallies, digest, tallies);
  const games = (tallies?.opponents ?? [])
    .filter(({ opponent }) => opponent === 'adaptive')
    .reduce((sum, { won, drawn, lost }) => sum + won + drawn + lost, 0);
  for (const [id, level] of old.take('pairs-adaptive-level', v.omit(levelSchema, ['games'])))
    old.put(adaptiveLevels, id, { ...level, games });
  return tallies !== undefined;
}

function moveDrafts(old: OldRecords): void {
  const allPairs = old.take('pairs-draft-pair', pairSchema);
  for (const [id, pair] of allPairs) old.put(draftPairs, id, pair);
  for (const [id, head] of old.take('pairs-draft', draftSchema)) {
    const isUncleaned = hasMedia({ ...head, pairs: pairsOfDraft(id, head.keys, allPairs) });
    old.put(drafts, id, { ...head, ...(isUncleaned && { isUncleaned }) });
  }
}
