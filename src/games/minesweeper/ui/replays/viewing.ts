import { announce, isPlainKey, type Menu } from '../../../../wimp';
import { withPreset } from '../../rules/dealt';
import type { Recording } from '../../rules/moves';
import { elapsed, isOver } from '../../rules/state';
import { flagsOf, positionOf } from '../../solver/position-of';
import { wasTakenBack } from '../../store/past-games';
import { playGiven } from '../files/play-given';
import { sharingItems } from '../files/sharing-items';
import { placeOf } from '../help/help-words';
import { inSeconds } from '../records/figure-words';
import { spokenName } from '../speech';
import type { Table } from '../table.svelte';
import { WatchedGame } from './watched-game.svelte';

export const speeds = [0.25, 0.5, 1, 2, 4, 8].map((value) => ({
  value,
  label: `${{ 0.25: '¼', 0.5: '½' }[value] ?? value}×`,
}));

/** One replay in the viewer, and what its keys and menu do. */
export class Viewing {
  readonly game: WatchedGame;
  readonly caption: string;
  /** The solver knows only Classic. */
  readonly isReviewed: boolean;

  constructor(
    readonly table: Table,
    recording: Recording,
    private readonly player: string,
  ) {
    this.game = new WatchedGame(recording);
    this.isReviewed = recording.setUp.kind === 'classic';
    const { progress } = this.game.whole;
    const outcome =
      'end' in progress
        ? `${progress.phase} in ${inSeconds(elapsed(progress, 0))} s`
        : 'unfinished';
    const loss = wasTakenBack(recording) ? 'lost, took it back, then ' : '';
    this.caption = `${player || 'Unnamed player'}, ${loss}${outcome}`;
  }

  get whyOver(): string | undefined {
    void this.game.progress;
    return isOver(this.game.play) ? 'the game is over at this moment.' : undefined;
  }

  hint(): void {
    if (!this.isReviewed || this.whyOver) return;
    this.game.isPlaying = false;
    this.game.hintPresses++;
  }

  /** The face means a new game, here as anywhere. */
  async leave(): Promise<void> {
    const { table } = this;
    table.task.window('replay')?.close();
    await table.playKind(table.mode.kind);
    if (isOver(table.game.play)) table.newGame();
  }

  keyPressed(event: KeyboardEvent): void {
    const { game } = this;
    const changeSpeed = (by: number): void => {
      const { value, label } =
        speeds[speeds.findIndex(({ value }) => value === game.speed) + by] ?? {};
      if (value) announce(`Speed ${label}.`);
      game.speed = value ?? game.speed;
    };
    const actions: Record<string, (() => void) | undefined> = {
      p: () => game.togglePlaying(),
      ',': () => this.step(-1),
      '.': () => this.step(1),
      '-': () => changeSpeed(-1),
      '+': () => changeSpeed(1),
      '=': () => changeSpeed(1),
      h: () => this.hint(),
      o: () => (game.showsOdds = !game.showsOdds),
    };
    if ((event.target as Element).role === 'slider') actions[' '] = actions.p;
    if (isPlainKey(event)) actions[event.key.toLowerCase()]?.();
  }

  /** A screen reader is told of the move that it stops at. */
  step(direction: 1 | -1): void {
    const { game } = this;
    game.step(direction);
    const move = game.recording.log[game.taken - 1];
    if (move && 'square' in move)
      announce(`${placeOf(game.grid, move.square)}: ${spokenName(game.lookOf(move.square))}.`);
  }

  menu(): Menu {
    const { table, game, player } = this;
    const whyNotFromHere = this.isReviewed ? undefined : 'only a Classic game can be taken up.';
    return {
      title: 'Replay',
      items: [
        {
          label: 'Play from here',
          help: 'Click SELECT to take over the game at this moment. It will enter no records.',
          shaded:
            whyNotFromHere ??
            (game.progress.phase === 'won' ? 'the game is won at this moment.' : undefined),
          action: () => table.task.use(() => this.playFromHere()),
        },
        ...sharingItems(table, game.whole, player),
      ],
    };
  }

  /** At a loss, play goes on from just before it. */
  private async playFromHere(): Promise<void> {
    const { recording, play } = this.game;
    const { setUp } = recording;
    const { shown } = positionOf(play);
    const rules = { ...setUp.rules, noGuessing: false };
    const log = recording.log
      .filter(({ type }) => type === 'lay')
      .map((lay) => ({ ...lay, time: 0 }));
    const dealt: Recording = {
      setUp: { kind: 'classic', size: setUp.size, rules, practice: true },
      log,
    };
    this.game.isPlaying = false;
    await playGiven(
      this.table,
      withPreset(
        dealt,
        [...shown.keys()].filter((square) => shown[square] >= 0),
        flagsOf(play),
      ),
    );
  }
}
