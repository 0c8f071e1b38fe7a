import { t } from '../lib/words';
import type { GivenFile } from '../platform/files';
import { type Choices, Claim, Draft, isPlainKey, type Program, type Task } from '../wimp';
import ChoicesWindow from './ChoicesWindow.svelte';
import type { GameDefinition, Session, SessionTypes } from './game-definition';
import GameWindow from './GameWindow.svelte';
import type { LiveGame } from './live-game.svelte';
import type { Recording } from './rules';
import { Slots } from './slots';
import { standardMenu } from './standard-menu';
import { choicesOf, usualSlot } from './stored-games';

export { backupPartsOf } from './stored-games';

export async function startSession<T extends SessionTypes>(
  task: Task,
  definition: GameDefinition<T>,
): Promise<GameSession<T>> {
  const choices = choicesOf(task.application, definition);
  await choices.load(task.signal);
  const session = new GameSession(task, definition, choices);
  session.own = await definition.createOwn?.(session);
  return session;
}

export class GameSession<T extends SessionTypes> implements Session<T>, Program {
  readonly claim: Claim;
  own!: T['own'];
  game: LiveGame<T> | undefined = $state.raw();
  slot: string;
  draft: Draft<T['choices']> | undefined;
  readonly receive?: Program['receive'];

  private readonly slots: Slots<T>;
  /** Reading and dealing take time, so changes of game wait their turn. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly task: Task,
    private readonly definition: GameDefinition<T>,
    readonly choices: Choices<T['choices']>,
  ) {
    this.slot = $state(definition.slots?.first(choices.current) ?? usualSlot);
    this.slots = new Slots(definition, this);
    this.claim = new Claim(task, () => {
      this.slots.forget();
      return this.peek();
    });
    const { receive } = definition;
    this.receive = receive && ((files: GivenFile[]) => receive(files, this));
  }

  open(slot?: string): Promise<void> {
    const wasOutOfSight = this.definition.uncover?.(this) || !this.task.window('main');
    const dealsAgain = this.definition.dealsOnOpening && wasOutOfSight;
    const wanted = slot ?? (wasOutOfSight ? this.definition.slots?.home : undefined);
    return this.inTurn(wanted, (found) => !found || (!!dealsAgain && found.phase !== 'playing'));
  }

  async reopen(id: string): Promise<void> {
    if (id === 'main') await this.inTurn(undefined, (found) => !found);
    else await this.openWindow(id);
  }

  async peek(): Promise<void> {
    const { slot, game } = this;
    await this.definition.prepare?.(slot);
    const found = await this.slots.gameIn(slot);
    if (slot !== this.slot) return;
    if (found) this.show(found);
    // Storage has been cleared, or cannot be read.
    else if (game) this.show(this.slots.put(slot, game.recording));
  }

  async gameIn(slot: string): Promise<LiveGame<T> | undefined> {
    await this.claim.take();
    return this.slots.gameIn(slot);
  }

  newGame(prepare?: () => void): Promise<void> {
    // Another slot's game may be on its way, and the player has not asked to abandon that.
    const { slot } = this;
    const isSameSlot = (): boolean => slot === this.slot;
    return this.task.use(async () => {
      await this.claim.take();
      const mayAbandon = this.game?.phase === 'playing' && this.definition.mayAbandon;
      if (mayAbandon && !(await mayAbandon(this))) return;
      prepare?.();
      await this.inTurn(undefined, isSameSlot, { opens: !this.task.window('main'), starts: true });
    });
  }

  start(recording: Recording<T>, slot?: string): Promise<void> {
    return this.inTurn(slot, () => recording, { starts: true });
  }

  async openWindow(id: string): Promise<void> {
    await this.definition.windows?.[id]?.(this);
  }

  async openLink(link: string): Promise<void> {
    // A background tab cannot store the link's game, so the stored one would replace it.
    await this.claim.untilTabIsShown();
    await this.definition.openLink?.(link, this);
  }

  async openChoices(): Promise<void> {
    const { application } = this.task;
    const fields = (await this.definition.choicesFields()).default;
    const draft = (this.draft ??= new Draft(this.choices));
    const window = this.task.openWindow({
      id: 'choices',
      kind: 'dialogue',
      title: () => t('{name} Choices', { name: application.name }),
      help: () => t('Here you set up {name} the way you like it.', { name: application.name }),
      content: ChoicesWindow<T>,
      props: {
        session: this,
        draft,
        fields,
        onapply: () => void this.task.use(() => this.followChoices()),
      },
    });
    window.signal.addEventListener('abort', () => (this.draft = undefined));
  }

  keyPressed(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.repeat) return;
    if (event.key === 'F2') {
      event.preventDefault();
      void this.newGame();
    } else if (!(event.target as Element).matches('input')) this.definition.onKey?.(event, this);
  }

  private async followChoices(): Promise<void> {
    // Choices opens from the icon bar too, perhaps before the stored game has been read.
    if (!this.game) await this.peek();
    const { game } = this;
    if (isUntouched(game)) await this.inTurn(undefined, isUntouched, { opens: false });
    else if (game && this.claim.state === 'held') this.definition.onchosen?.(game, this);
  }

  /** Shows a slot's game. `replacing` gives its replacement, or says whether to deal one. */
  private inTurn(
    wanted: string | undefined,
    replacing: (found: LiveGame<T> | undefined) => boolean | Recording<T>,
    { opens = true, starts = false } = {},
  ): Promise<void> {
    const change = async (): Promise<void> => {
      await this.claim.take();
      const slot = wanted ?? this.slot;
      await this.definition.prepare?.(slot);
      const found = await this.slots.gameIn(slot);
      // While it was out of sight, an untouched game missed any change of choices.
      const replacement = replacing(found) || (slot !== this.slot && isUntouched(found));
      const wasUntouched = isUntouched(found);
      const dealt = replacement === true ? await this.deal(slot) : replacement;
      // A slow deal that the player did not ask for must not take a game that they have begun.
      const recording = wasUntouched && !isUntouched(found) && !starts ? undefined : dealt;
      if (recording && found?.phase === 'playing') this.definition.onabandoned?.(found, this);
      const game = recording ? this.slots.put(slot, recording) : found;
      if (!game) return;
      this.slot = slot;
      this.show(game);
      if (opens) this.openMainWindow();
      if (starts && recording) this.definition.onstarted?.(game, this);
    };
    const changed = this.queue.then(change);
    this.queue = changed.catch(() => {});
    return changed;
  }

  private async deal(slot: string): Promise<Recording<T> | undefined> {
    const begun = this.definition.dealBegun?.(this, slot);
    if (begun) return begun;
    const setUp = await this.definition.deal(this.choices.current, this, slot);
    return setUp === undefined ? undefined : { setUp, moves: [] };
  }

  private show(game: LiveGame<T>): void {
    const previous = this.game;
    this.game = game;
    if (game !== previous) this.definition.onshown?.(game, previous, this);
  }

  private openMainWindow(): void {
    const { definition, task } = this;
    const { application } = task;
    task.openWindow({
      id: 'main',
      kind: 'main',
      title: () => application.name,
      caption: () => definition.caption?.(this) ?? application.name,
      help: () =>
        t('This is the {name} window. Make it larger for a larger board.', {
          name: application.name,
        }),
      content: GameWindow<T>,
      props: {
        session: this,
        view: definition.view,
        isPaused: () => !!definition.isPaused?.(this),
      },
      menu: () => standardMenu(this, definition.menu?.(this) ?? []),
      onKey: (event) => this.keyPressed(event),
    });
  }
}

function isUntouched<T extends SessionTypes>(game: LiveGame<T> | undefined): boolean {
  return game?.recording.moves.length === 0;
}
