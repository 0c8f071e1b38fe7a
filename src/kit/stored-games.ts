import * as v from 'valibot';
import { t } from '../lib/words';
import { commit, type BackupPart, type Owned, type SavedState } from '../platform/storage';
import { LiveGame, type Progress } from './live-game.svelte';
import type { GameTypes, Recording, Rules, Timed } from './rules';

export interface GameFormat<T extends GameTypes> {
  setUp: v.GenericSchema<unknown, T['setUp']>;
  move: v.GenericSchema<unknown, Timed<T['move']>>;
  /** Whether a stored game makes sense in its slot, past what its schemas and rules can tell. */
  isSound?(recording: Recording<T>, slot: string): boolean;
}

interface Head<T extends GameTypes> {
  id: string;
  setUp: T['setUp'];
}

type Batches<T extends GameTypes> = Pick<ReadonlyMap<string, Timed<T['move']>[]>, 'get'>;

/**
 * Live games, one in each slot. Each is a head under its slot, and batches of moves under
 * `game/start`, so a move costs one small write. Only the tab that owns them stores them.
 */
export class StoredGames<T extends GameTypes> {
  /** Called in the commit that stores the moves, so that all that they cause is stored with them. */
  onmoved?: (game: LiveGame<T>, progress: Progress<T>, slot: string) => void;

  private readonly heads: Owned<Head<T>>;
  private readonly batches: Owned<Timed<T['move']>[]>;
  /** By head, so a game that has been replaced or read again is never taken for the one in its slot. */
  private readonly live = new WeakMap<Head<T>, LiveGame<T>>();

  constructor(
    state: SavedState,
    name: string,
    private readonly rules: Pick<Rules<T>, keyof Rules<T>>,
    private readonly format: GameFormat<T> & { description(): string },
  ) {
    const { setUp, move, description } = format;
    this.heads = state.owned(name, {
      description,
      schema: v.object({ id: v.string(), setUp }) as never,
    });
    this.batches = state.owned(`${name}-moves`, { description, schema: v.array(move) });
  }

  /** A game that cannot be rebuilt is kept aside. */
  get(slot: string): LiveGame<T> | undefined {
    const head = this.heads.get(slot);
    if (!head) return undefined;
    try {
      return this.live.get(head) ?? this.follow(slot, head, this.rebuilt(slot, head, this.batches));
    } catch {
      for (const id of this.batchesOf(head)) this.batches.keepAside(id);
      this.heads.keepAside(slot);
      return undefined;
    }
  }

  /** Replaces the game in a slot. It is given an id, unless it is an old one that is put back. */
  put(slot: string, recording: Recording<T>, id?: string): LiveGame<T> {
    const game = new LiveGame(this.rules, { ...recording, id });
    const head = { id: game.id, setUp: game.setUp };
    commit(() => {
      this.delete(slot);
      this.heads.put(slot, head);
      if (recording.moves.length > 0) this.batches.put(`${head.id}/0`, [...recording.moves]);
    });
    return this.follow(slot, head, game);
  }

  delete(slot: string): void {
    commit(() => {
      this.batches.delete(...this.batchesOf(this.heads.get(slot)));
      this.heads.delete(slot);
    });
  }

  /** A restore brings in the backup's game, but asks first if another is under way here. */
  backupPart(slot: string, name: string): BackupPart {
    return (backup) => {
      const head = backup(this.heads).get(slot);
      const theirs = head && this.ifUnderWay(slot, head, backup(this.batches));
      const own = this.heads.get(slot);
      if (!head || !theirs || own?.id === head.id) return { changes: [] };
      return {
        changes: [
          ...this.batchesOf(own).map((id) => this.batches.changeTo(id)),
          this.heads.changeTo(slot, head),
          this.batches.changeTo(`${head.id}/0`, [...theirs.moves]),
        ],
        words: t('Bring back a game of {name}.', { name }),
        question:
          own &&
          this.ifUnderWay(slot, own, this.batches) &&
          t(
            'The backup holds a game of {name}, and you are in the middle of another. Only one can be kept.',
            { name },
          ),
      };
    };
  }

  private follow(slot: string, first: Head<T>, game: LiveGame<T>): LiveGame<T> {
    let [head, stored] = [first, game.recording.moves.length];
    this.live.set(head, game);
    game.listen((progress) => {
      if (game.isRunning && !progress.isWorthStoring) return;
      commit(() => {
        if (this.heads.get(slot) !== head) return;
        const { setUp, moves } = game.recording;
        if (setUp !== head.setUp) {
          this.heads.put(slot, (head = { ...head, setUp }));
          this.live.set(head, game);
        }
        if (moves.length > stored) this.batches.put(`${head.id}/${stored}`, moves.slice(stored));
        stored = moves.length;
        this.onmoved?.(game, progress, slot);
      });
    });
    game.pause();
    return game;
  }

  private rebuilt(slot: string, { id, setUp }: Head<T>, batches: Batches<T>): LiveGame<T> {
    const moves: Timed<T['move']>[] = [];
    for (let batch; (batch = batches.get(`${id}/${moves.length}`))?.length;)
      for (const move of batch) moves.push(move);
    const isAfterGap = (batch: string): boolean => Number(batch.split('/')[1]) > moves.length;
    // Playing on from a gap would undo the moves after it.
    const hasGap = batches === this.batches && this.batchesOf({ id }).some(isAfterGap);
    if (hasGap || this.format.isSound?.({ setUp, moves }, slot) === false) throw new RangeError();
    return new LiveGame(this.rules, { id, setUp, moves });
  }

  private ifUnderWay(slot: string, head: Head<T>, batches: Batches<T>): Recording<T> | undefined {
    try {
      const { phase, recording } = this.rebuilt(slot, head, batches);
      return phase === 'playing' ? recording : undefined;
    } catch {
      return undefined;
    }
  }

  private batchesOf(head?: { id: string }): string[] {
    return head ? [...this.batches.all.keys()].filter((id) => id.startsWith(`${head.id}/`)) : [];
  }
}
