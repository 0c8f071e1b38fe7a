/** Takes the place, date and author out of stored pictures and sounds that are noted as uncleaned. */
import { StoredGames, type Rules } from '../../../kit';
import { t } from '../../../lib/words';
import { commit } from '../../../platform/storage';
import { inWorker } from '../../../platform/workers';
import { facesOf, type Cards } from '../cardsets/card-set';
import { pairsRules } from '../rules/pairs-rules';
import { contents, contentsId, summaries, uncleaned } from './card-sets';
import type { Cleaner, Media } from './cleaning.worker';
import { draftPairs, drafts, pairsOfDraft } from './drafts';
import { lessonCards } from './lessons';
import { state } from './saved-state';
import {
  gameFormat,
  ownSlot,
  type PlayedGame,
  type PlaySession,
  type PlayTypes,
} from './stored-game';

const jobs = new Map<string, Promise<void>>();

/** Whoever asks for a job that is under way waits for the same one. */
function once(id: string, job: () => Promise<void>): Promise<void> {
  const done = jobs.get(id) ?? job().finally(() => jobs.delete(id));
  jobs.set(id, done);
  return done;
}

export function hasMedia({ back, pairs }: Pick<Cards, 'back' | 'pairs'>): boolean {
  return !!back || facesOf({ pairs }).some((face) => 'picture' in face || face.sound);
}

async function cleaned<Given extends Media>(given: Given): Promise<Given> {
  const worker = new Worker(new URL('./cleaning.worker.ts', import.meta.url), { type: 'module' });
  const { signal } = new AbortController();
  return (await inWorker<Cleaner, Media>(worker, signal, (clean) => clean(given))) as Given;
}

/** It keeps its revision, so that an old backup's copy is still the same set. */
export function cleanSet(revision: string): Promise<void> {
  return once(revision, async () => {
    if (!uncleaned.has(revision)) return;
    const summary = summaries.get(revision);
    // A set that has gone may live on as a lesson's copy.
    const [home, id] = summary ? [contents, contentsId(summary)] : [lessonCards, revision];
    const found = await home.load(id);
    const clean = found && hasMedia(found) && (await cleaned({ ...found, cover: summary?.cover }));
    commit(() => {
      if (clean && uncleaned.has(revision)) {
        const { cover, ...cards } = clean;
        home.put(id, cards);
        summaries.delete(revision);
        if (summary) summaries.put(revision, { ...summary, cover });
      }
      uncleaned.delete(revision);
    });
  });
}

export function cleanDraft(id: string): Promise<void> {
  return once(id, async () => {
    const { isUncleaned, ...head } = drafts.get(id) ?? {};
    if (!isUncleaned || !('keys' in head)) return;
    const { pairs, ...clean } = await cleaned({ ...head, pairs: pairsOfDraft(id, head.keys) });
    commit(() => {
      if (!drafts.get(id)?.isUncleaned) return;
      drafts.put(id, clean);
      for (const { key, ...pair } of pairs) draftPairs.put(`${id}/${key}`, pair);
    });
  });
}

function cleanGame(game: PlayedGame): Promise<void> {
  return once(game.id, async () => {
    if (!game.setUp.isUncleaned) return;
    const cards = await cleaned(game.setUp.cards);
    const { isUncleaned, ...setUp } = game.setUp;
    game.amend({ ...setUp, cards });
  });
}

async function cleanSetsAndDrafts(): Promise<void> {
  for (const revision of uncleaned.all.keys()) await cleanSet(revision);
  for (const id of drafts.all.keys()) await cleanDraft(id);
}

/** It takes no game from another tab. */
export async function cleanInBackground({ game, claim }: PlaySession): Promise<void> {
  if (game && claim.state === 'held') await cleanGame(game);
  await cleanSetsAndDrafts();
}

/** A game from a link has no media. If Pairs is running, only its session may change its game. */
export async function cleanEverything(session?: PlaySession): Promise<void> {
  await cleanSetsAndDrafts();
  const description = (): string => t('games of {name}', { name: 'Pairs' });
  const rules: Pick<Rules<PlayTypes>, keyof Rules<PlayTypes>> = pairsRules;
  const games = new StoredGames<PlayTypes>(state, 'game', rules, {
    ...gameFormat,
    description,
  });
  if (!games.get(ownSlot)?.setUp.isUncleaned) return;
  if (!session) await state.take();
  const game = session ? await session.gameIn(ownSlot) : games.get(ownSlot);
  if (game) await cleanGame(game);
}
