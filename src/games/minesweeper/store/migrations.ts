/** From version 1, which kept tables and tallies, and gave a game its id only as it ended. */
import * as v from 'valibot';
import { fnv1a } from '../../../lib/checksums';
import type { OldRecords } from '../../../platform/storage';
import { moveSchema, setUpSchema } from '../formats/recording';
import { stateOf } from '../rules/apply';
import { firstTryOf } from '../rules/daily/first-try';
import { figuresOf } from '../rules/figures';
import type { Recording } from '../rules/moves';
import { levelIdOf, listedDateOf, oldestFirst } from '../rules/progress/game-figures';
import { bestTimeId, tableId, tablesFor, timesInTable } from '../rules/records';
import { isOver, type State } from '../rules/state';
import { drillId } from '../solver/drills/drill';
import { declaredChoices } from './choices';
import { saved } from './saved';
import * as schemas from './schemas';

const oldPastGame = v.object({
  ...schemas.pastGame.entries,
  order: v.optional(v.number(), 0),
  player: v.optional(v.string()),
  studied: v.optional(v.boolean()),
});
const oldTable = v.object({
  ...schemas.table.entries,
  times: v.array(v.object({ ...v.omit(schemas.bestTime, ['table']).entries, name: v.string() })),
});
const oldTally = v.object({
  ...v.omit(schemas.carriedTally, ['level']).entries,
  cleared: v.optional(v.boolean()),
});
const oldDeck = v.object({
  cards: v.array(v.omit(schemas.drillCard, ['order'])),
  waits: v.record(v.string(), v.array(schemas.count)),
  set: v.optional(schemas.drillSet),
});

type PastGames = Map<string, v.InferOutput<typeof oldPastGame>>;

export default async function migrate(old: OldRecords): Promise<void> {
  const past = old.take('minesweeper-past-game', oldPastGame);
  const tallies = old.take('minesweeper-tally', oldTally);
  const tables = old.take('minesweeper-best-times', oldTable);
  const games = old.takeGames(setUpSchema, moveSchema);
  // The first release's first click opened one square. The next one stored its own rule at once.
  const hasPlayed = games.length + tallies.size + tables.size > 0;
  old.moveChoices((chosen) => (chosen || hasPlayed ? { openingStart: false, ...chosen } : {}));

  movePastGames(old, past);
  await moveTables(old, tables, past);
  await moveTallies(old, tallies, past);
  moveDeck(old);
  const days = old.take('minesweeper-day', v.omit(schemas.firstTry, ['day']));
  for (const { slot, run, head: setUp, moves: log } of games) {
    const ended = endOf({ setUp, log });
    old.putGame('game', slot, (await pastGameOf(old, past, { setUp, log })) ?? run, setUp, log);
    // The page could close between a game's last move and its result.
    if (ended && setUp.day && !days.has(setUp.day))
      days.set(setUp.day, firstTryOf(ended, { time: Date.parse(setUp.day), zone: 0 }));
  }
  for (const [day, tried] of days)
    old.put(saved.firstTries, `${day}/${tried.time}`, { ...tried, day });
}

function movePastGames(old: OldRecords, past: PastGames): void {
  let listedAt = -1;
  for (const [id, game] of [...past].sort(([, a], [, b]) => a.order - b.order || a.date - b.date)) {
    game.listedAt = listedAt = Math.max(listedAt + 1, listedDateOf(game));
    old.put(saved.pastGames, id, v.parse(schemas.pastGame, game));
    if (game.player) old.put(saved.players, id, game.player);
    if (!game.studied) old.put(saved.unstudied, id, { givesPuzzles: false });
  }
}

async function moveTables(
  old: OldRecords,
  tables: Map<string, v.InferOutput<typeof oldTable>>,
  past: PastGames,
): Promise<void> {
  for (const { times, ...table } of tables.values()) {
    for (const { name, ...time } of times) {
      old.put(saved.bestTimes, bestTimeId({ table, ...time }), { table, ...time });
      old.put(saved.players, time.id, name);
    }
  }
  // A win without flags reached its table only as it was studied.
  for (const [id, { won, studied, date, player }] of past) {
    const recording = won && !studied && (await old.look(saved.replays, id)).get(id);
    const state = recording && endOf(recording);
    const [usual, table] = state ? tablesFor(state) : [];
    if (!state || !table) continue;
    const { times = [] } = tables.get(tableId(usual)) ?? {};
    const named = times.find((time) => time.id === id);
    // A win that is missing from a table with room was forgotten by Reset times.
    if (!named && times.length < timesInTable) continue;
    const { milliseconds, bbbv } = figuresOf(state);
    const time = { table, id, date, milliseconds, bbbv, paused: state.wasPaused };
    old.put(saved.bestTimes, bestTimeId(time), time);
    old.put(saved.players, id, named?.name ?? player ?? declaredChoices.playerName.initial);
  }
}

async function moveTallies(
  old: OldRecords,
  tallies: Map<string, v.InferOutput<typeof oldTally>>,
  past: PastGames,
): Promise<void> {
  for (const [level, { cleared, ...tally }] of tallies) {
    const digest = fnv1a(new TextEncoder().encode(JSON.stringify(tally))).toString(16);
    if (tally.played > 0) old.put(saved.carriedTallies, `${level}/${digest}`, { ...tally, level });
    if (level.startsWith('stages/') && (cleared || tally.won > 0))
      old.put(saved.clearedStages, level.split('/')[1], true);
  }
  // Reset statistics deleted a game's figures and marked it as studied, so that game is left out.
  const games = new Map<string, schemas.PastGame>(await old.look(saved.figures));
  for (const [id, game] of past) if (!game.studied || games.has(id)) games.set(id, game);
  // The first release's reset deleted only the tallies, so games past a tally's count came before one.
  const room = new Map([...tallies].map(([level, { played }]) => [level, played]));
  for (const [id, game] of [...games].sort(([, a], [, b]) => oldestFirst(b, a))) {
    const level = levelIdOf(game);
    const left = game.aside ? 0 : (room.get(level) ?? 0);
    if (left > 0) room.set(level, left - 1);
    else if (!game.aside) continue;
    old.put(saved.results, id, {
      listedAt: listedDateOf(game),
      level,
      winningTime: game.won ? game.milliseconds : undefined,
      counts: game.aside ? 'no' : 'carried',
    });
  }
}

function moveDeck(old: OldRecords): void {
  for (const { cards, waits, set } of old.take('minesweeper-drills', oldDeck).values()) {
    for (const [place, card] of cards.entries())
      old.put(saved.drillCards, drillId(card.drill), { ...card, order: -place });
    for (const [pattern, times] of Object.entries(waits)) old.put(saved.drillWaits, pattern, times);
    if (set) old.put(saved.drillSet, 'current', set);
  }
}

/** The state in which a game first ended, before any Take back. */
function endOf({ setUp, log }: Recording): State | undefined {
  const takenBackAt = log.findIndex(({ type }) => type === 'takeBack');
  try {
    const state = stateOf({ setUp, log: takenBackAt < 0 ? log : log.slice(0, takenBackAt) });
    return isOver(state) ? state : undefined;
  } catch {
    // It is kept aside when it is next opened.
    return undefined;
  }
}

/** The id of the past game with the same mines, which first ended at the same moment. */
async function pastGameOf(
  old: OldRecords,
  past: PastGames,
  recording: Recording,
): Promise<string | undefined> {
  const fingerprintOf = (game?: State): string | undefined =>
    game && JSON.stringify([[...game.field.mines], game.progress]);
  const ended = endOf(recording);
  const milliseconds = ended && figuresOf(ended).milliseconds;
  for (const [id, game] of [...past].sort(([, a], [, b]) => oldestFirst(b, a))) {
    const replay =
      game.milliseconds === milliseconds && (await old.look(saved.replays, id)).get(id);
    if (replay && fingerprintOf(endOf(replay)) === fingerprintOf(ended)) return id;
  }
  return undefined;
}
