import { afterPaint } from '../platform/clock';
import type { GameDefinition, Session, SessionTypes } from './game-definition';
import { LiveGame, type Progress } from './live-game.svelte';
import type { Recording } from './rules';
import { StoredGame } from './stored-games';

/** A session's games, one in each slot. Each is stored as it is played. */
export class Slots<T extends SessionTypes> {
  private readonly games = new Map<string, LiveGame<T>>();
  private readonly stored = new Map<string, StoredGame<T>>();
  private readonly unfinished: (() => void)[] = [];

  constructor(
    private readonly definition: GameDefinition<T>,
    private readonly session: Session<T>,
  ) {}

  /** From memory, or else from storage. */
  async gameIn(slot: string): Promise<LiveGame<T> | undefined> {
    if (this.games.has(slot)) return this.games.get(slot);
    const game = await this.storedIn(slot).read((recording) => this.live(slot, recording));
    if (game && !this.games.has(slot)) this.games.set(slot, game);
    return this.games.get(slot);
  }

  put(slot: string, recording: Recording<T>): LiveGame<T> {
    this.catchUp();
    const game = this.live(slot, recording);
    this.games.set(slot, game);
    this.store(slot, game);
    return game;
  }

  /** Another tab may have played any of them. */
  forget(): void {
    this.games.clear();
  }

  private live(slot: string, recording: Recording<T>): LiveGame<T> {
    const game = new LiveGame(this.definition.rules, recording);
    game.pause();
    game.listen((progress) => this.follow(slot, game, progress));
    return game;
  }

  private follow(slot: string, game: LiveGame<T>, progress: Progress<T>): void {
    const { definition, session } = this;
    if (game.isRunning && !progress.isWorthStoring) return;
    const waiting = this.unfinished.push(() => {
      this.store(slot, game);
      if (progress.events.length > 0) definition.onmoved?.(game, progress.events, session);
      // A tab that has just taken the game has it unfinished, and will count it when it ends.
      if (progress.ended && session.claim.state !== 'lost') definition.onended?.(game, session);
    });
    // A game pauses as its tab is hidden, and a hidden tab is not painted.
    if (!definition.waitsForPaint || !game.isRunning) this.catchUp();
    else if (waiting === 1) afterPaint(session.task.signal, () => this.catchUp());
  }

  private catchUp(): void {
    for (const finish of this.unfinished.splice(0)) finish();
  }

  private store(slot: string, game: LiveGame<T>): void {
    // A game that has been replaced must not be stored over the new one.
    if (this.session.claim.state !== 'held' || this.games.get(slot) !== game) return;
    void this.storedIn(slot).keep(game.recording);
  }

  private storedIn(slot: string): StoredGame<T> {
    const renew = (): void => this.session.claim.renew();
    const stored =
      this.stored.get(slot) ??
      new StoredGame(this.session.task.application.name, this.definition, slot, renew);
    this.stored.set(slot, stored);
    return stored;
  }
}
