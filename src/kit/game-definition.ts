import type { Component } from 'svelte';
import type { BackupPart } from '../platform/backup-part';
import type { GivenFile } from '../platform/files';
import type { JournalFormat } from '../platform/journal';
import type { Choices, Chosen, Claim, Declared, Draft, MenuItem, Task } from '../wimp';
import type { LiveGame } from './live-game.svelte';
import type { GameTypes, Recording, Rules, Timed } from './rules';

/** A game's types, with those that only its windows need. */
export interface SessionTypes extends GameTypes {
  choices: Declared;
  /** Whatever else it keeps until Quit. */
  own?: unknown;
}

/** A running game application, as its own windows and menus see it. */
export interface Session<T extends SessionTypes> {
  readonly task: Task;
  readonly choices: Choices<T['choices']>;
  readonly claim: Claim;
  readonly own: T['own'];
  /** The game on show, once there is one. */
  readonly game: LiveGame<T> | undefined;
  readonly slot: string;
  /** Opens the game's window, on the game in another slot if one is named. */
  open(slot?: string): Promise<void>;
  /** Opens a window as a reload does. For `main`, that deals only if there is no game. */
  reopen(id: string): Promise<void>;
  /** Reads the stored game, without taking it from another tab or opening a window. */
  peek(): Promise<void>;
  /** The game in any slot, which is not shown. It takes the games from another tab. */
  gameIn(slot: string): Promise<LiveGame<T> | undefined>;
  /** Asks first, if the game wants that. `prepare` runs once that is settled, before the deal. */
  newGame(prepare?: () => void): Promise<void>;
  /** Replaces the game in a slot, and shows it. */
  start(recording: Recording<T>, slot?: string): Promise<void>;
  openChoices(): Promise<void>;
  /** The values in the Choices window, while it is open. */
  readonly draft: Draft<T['choices']> | undefined;
  /** Opens one of the definition's `windows`. */
  openWindow(id: string): Promise<void>;
  /** For any other window in which F2 should work. */
  keyPressed(event: KeyboardEvent): void;
}

export interface ViewProps<T extends SessionTypes> {
  session: Session<T>;
  game: LiveGame<T>;
}

export interface FieldsProps<T extends SessionTypes> {
  session: Session<T>;
  draft: Draft<T['choices']>;
}

/** All that a game brings. The kit adds its clock, storage, backup, tabs, menu and keys. */
export interface GameDefinition<T extends SessionTypes> {
  /** Picked, so that rules need not know of the types that only windows need. */
  rules: Pick<Rules<T>, keyof Rules<T>>;
  stored: Omit<JournalFormat<T['setUp'], Timed<T['move']>>, 'description'>;
  choices: T['choices'];
  /** Giving nothing keeps the game that is there, once the player has been told why. */
  deal(
    chosen: Chosen<T['choices']>,
    session: Session<T>,
    slot: string,
  ): T['setUp'] | undefined | Promise<T['setUp'] | undefined>;
  /** The contents of its window, usually a `GameFrame` around a `Grid`. */
  view: Component<ViewProps<T>>;
  /** The fields of its Choices window. */
  choicesFields(): Promise<{ default: Component<FieldsProps<T>> }>;

  /** For a slot whose games begin with some moves made. If it gives one, `deal` is not asked. */
  dealBegun?(session: Session<T>, slot: string): Recording<T> | undefined;
  /** What its title bar shows, such as the level. The default is the application's name. */
  caption?(session: Session<T>): string | undefined;
  /** For a game that keeps several under way. Each has a slot. */
  slots?: {
    all: readonly string[];
    first(chosen: Chosen<T['choices']>): string;
    /** Where opening its closed window leads. The default is the slot that was last on show. */
    home?: string;
  };
  /** Loads what a slot's game needs before it is shown. If it fails, the game on show stays. */
  prepare?(slot: string): Promise<void>;
  /** What a restore calls the game in a slot. The default is the application's name. */
  nameOf?(slot: string): string;
  /** Whether a stored game makes sense in its slot, past what its schemas and rules can tell. */
  isSound?(recording: Recording<T>, slot: string): boolean;
  /** Storing and `onmoved` wait for the paint, so that nothing delays a click. */
  waitsForPaint?: boolean;
  /** Opening its closed window deals again, unless a game is under way. */
  dealsOnOpening?: boolean;
  /** Opening puts away any page that its view shows in place of the game. Says if there was one. */
  uncover?(session: Session<T>): boolean;
  /** Asked before a game under way is replaced by a new deal. */
  mayAbandon?(session: Session<T>): Promise<boolean>;
  /** Stops the clock for reasons of its own. A closed window or a hidden tab always does. */
  isPaused?(session: Session<T>): boolean;

  createOwn?(session: Session<T>): T['own'] | Promise<T['own']>;
  /** Its own items, which go between New game and Choices. */
  menu?(session: Session<T>): MenuItem[];
  /** Sees the plain keys that nothing else has used. */
  onKey?(event: KeyboardEvent, session: Session<T>): void;
  /** Its other windows, by id. Those that were open come back after a reload. */
  windows?: Record<string, (session: Session<T>) => void | Promise<void>>;
  receive?(files: GivenFile[], session: Session<T>): Promise<void>;
  openLink?(link: string, session: Session<T>): Promise<void>;
  /** Its results, which with its stored games show that someone has played before. */
  results?: object[];
  /** What it stores besides its choices and its games. */
  backupParts?(): Promise<BackupPart[]>;

  /** A game has come on show: a new one, or one that was stored or in another slot. */
  onshown?(game: LiveGame<T>, previous: LiveGame<T> | undefined, session: Session<T>): void;
  /** The player has asked for a new game, and it is on show. */
  onstarted?(game: LiveGame<T>, session: Session<T>): void;
  onmoved?(game: LiveGame<T>, events: T['event'][], session: Session<T>): void;
  /** Called once, as the game ends. A finished game that is resumed does not end again. */
  onended?(game: LiveGame<T>, session: Session<T>): void;
  onabandoned?(game: LiveGame<T>, session: Session<T>): void;
  /** Choices have been applied to a game that has begun. One that has not is dealt again. */
  onchosen?(game: LiveGame<T>, session: Session<T>): void;
}
