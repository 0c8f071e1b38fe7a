import { freshRandom } from '../../../platform/random';
import type { CardSet } from '../cardsets/card-set';
import { packOf } from '../cardsets/looks';
import { evenBoard } from '../rules/board-size';
import { deal } from '../rules/deal';
import type { Setup, Step } from '../rules/game';
import type { Player, Tactics } from '../rules/players';
import { adaptAfter, loadAdaptiveLevel } from './adaptive-level';
import type { ChosenForPairs } from './choices/choices';
import { LiveGame } from './live-game.svelte';
import { forgetSavedGame, loadSavedGame, saveGame } from './saved-game';
import { recordResult } from './statistics/past-results';

const halfSecond = 500;

/** The set-up copies all that it needs, so later choices never touch a game under way. */
export async function newGame(chosen: ChosenForPairs, cardSet: CardSet): Promise<LiveGame> {
  const random = freshRandom();
  const size = evenBoard(chosen);
  const setup: Setup = {
    ...size,
    layout: deal(size, packOf(cardSet), chosen.differentCards, random),
    players: await playersFor(chosen),
    cardSet: { id: cardSet.id, revision: cardSet.revision },
    showFor: chosen.showFor * halfSecond,
    useSounds: chosen.useSounds,
  };
  const game = new LiveGame({ setup, moves: [] }, cardSet, random, keep);
  keep(game);
  return game;
}

export async function savedGame(): Promise<LiveGame | undefined> {
  const saved = await loadSavedGame();
  return saved && new LiveGame(saved.game, saved.cards, freshRandom(), keep);
}

async function playersFor(chosen: ChosenForPairs): Promise<Player[]> {
  const first = { name: chosen.firstName.trim(), editable: chosen.firstEditable };
  const second = { name: chosen.secondName.trim(), editable: chosen.secondEditable };
  if (chosen.against === 'nobody') return [first];
  if (chosen.against === 'person') return [first, second];
  return [first, { ...second, tactics: await tacticsFor(chosen) }];
}

async function tacticsFor({ opponent: type, forgetfulness }: ChosenForPairs): Promise<Tactics> {
  if (type === 'cunning') return { type };
  return { type, forgetfulness: type === 'adaptive' ? await loadAdaptiveLevel() : forgetfulness };
}

function keep(game: LiveGame, step?: Step): void {
  if (!game.isOver) void saveGame(game.record, game.cardSet);
  if (!game.isOver || !step) return;
  void forgetSavedGame();
  void recordResult(game.record);
  void adaptAfter(game.position);
}
