import type { GivenFile } from '../../../platform/files';
import { unlessUnreadable } from '../../../platform/record-store';
import { Choices, Claim, screen, type Menu, type Program, type Task } from '../../../wimp';
import { hasSounds, type CardSet } from '../cardsets/card-set';
import { attempt } from '../../../lib/file-error';
import { boardFor } from '../rules/board-size';
import type { Seat } from '../rules/players';
import PairsWindow from './board/PairsWindow.svelte';
import { pairsChoices, type ChosenForPairs, type PairsChoices } from './choices/choices';
import { choiceOf, followChosenSet } from './choices/chosen-set';
import { openPairsChoices } from './choices/open-choices';
import { listDrafts } from './editor/stored-drafts';
import { builtInSets, loadBuiltInSet } from './library/built-in-sets';
import { loadCardSet, onCardSetsChange } from './library/library';
import type { PairsDesk } from './library/pairs-desk';
import type { LiveGame } from './live-game.svelte';
import { newGame, savedGame } from './new-game';
import { openStatistics } from './statistics/open-statistics';

export async function startPairs(task: Task): Promise<PairsProgram> {
  const choices = new Choices(task.application, pairsChoices);
  await choices.load(task.signal);
  const follow = (): Promise<void> => unlessUnreadable(followChosenSet(choices));
  await follow();
  onCardSetsChange(() => void follow(), task.signal);
  const program = new PairsProgram(task, choices);
  if ((await unlessUnreadable(listDrafts()))?.length) {
    void task.use(async () => (await import('./editor/open-editor')).reopenDrafts(program));
  }
  return program;
}

export class PairsProgram implements Program, PairsDesk {
  private game: LiveGame | undefined = $state.raw();
  private lastSet?: CardSet;
  /** The id of the missing set that the player has been told about. */
  private reportedMissing?: string;
  private dealing?: Promise<void>;
  private readonly claim: Claim;

  constructor(
    readonly task: Task,
    readonly choices: PairsChoices,
  ) {
    this.claim = new Claim(task, async () => {
      const stored = await savedGame();
      if (stored) this.game = stored;
      else if (task.window('main') && !this.game?.isOver) await this.replaceStaleGame();
    });
  }

  /** Another tab has finished the game that is on show here. Played on, it would count twice. */
  private async replaceStaleGame(): Promise<void> {
    const stale = this.game;
    await this.deal();
    if (this.game !== stale) return;
    this.task.window('main')?.close();
    this.game = undefined;
  }

  async open(): Promise<void> {
    await this.claim.take();
    if (!this.task.window('main') && !this.game?.isUnderWay) await this.deal();
    this.showGame();
  }

  async reopen(id: string): Promise<void> {
    if (id === 'statistics') this.openStatistics();
    if (id === 'card-sets') await this.openCardSets();
    if (id !== 'main') return;
    await this.claim.take();
    if (!this.game) await this.deal();
    this.showGame();
  }

  private showGame(): void {
    const { game } = this;
    if (!game) return;
    this.task.openWindow({
      id: 'main',
      kind: 'main',
      title: 'Pairs',
      help: 'This is the Pairs board. Turn two cards at a time, and find the pairs.',
      content: PairsWindow,
      props: {
        currentGame: () => this.game ?? game,
        claim: this.claim,
        isPaused: () => this.task.isAsking,
        onnewgame: () => this.requestNewGame(),
        onrename: (seat: Seat, name: string) => this.rename(seat, name),
      },
      menu: () => this.windowMenu(),
    });
  }

  openChoices(): Promise<void> {
    return openPairsChoices(this.task, this.choices);
  }

  openStatistics(): void {
    openStatistics(this.task, () => this.game);
  }

  async receive(files: GivenFile[]): Promise<void> {
    const { addFiles } = await import('./library/add-files');
    await addFiles(this, files);
  }

  async openCardSets(): Promise<void> {
    await (await import('./sets/open-card-sets')).openCardSets(this);
  }

  /** Deals a game that suits the set. Other choices stay as they are. */
  async playWith(id: string): Promise<void> {
    const set = await this.reporting(() => loadCardSet(id, { inHand: this.lastSet }));
    if (!set || !(await this.mayAbandon())) return;
    const { columns, rows } = boardFor(set.pairCount);
    const size =
      screen.width < screen.height ? { columns: rows, rows: columns } : { columns, rows };
    this.choices.apply({
      ...size,
      ...choiceOf(set),
      differentCards: set.pairCount,
      useSounds: hasSounds(set),
    });
    this.lastSet = set;
    await this.deal();
    this.showGame();
  }

  private windowMenu(): Menu {
    return {
      title: 'Pairs',
      items: [
        {
          label: 'New game',
          help: 'Click to deal a new game, with the choices now in force.',
          action: () => this.requestNewGame(),
        },
        {
          label: 'Card sets...',
          help: 'Click to see your card sets, and to make, add or share one.',
          action: () => this.task.use(() => this.openCardSets()),
        },
        {
          label: 'Statistics...',
          help: 'Click to see how this game is going, and your past results.',
          action: () => this.openStatistics(),
        },
        {
          label: 'Choices...',
          help: 'Click to choose the cards, the size of the board and how well the computer plays.',
          action: () => this.task.use(() => this.openChoices()),
        },
      ],
    };
  }

  /** The name is used in later games too, unless Choices already holds another for them. */
  private rename(seat: Seat, name: string): void {
    if (!this.claim.isLive) return;
    const choice = seat === 0 ? 'firstName' : 'secondName';
    const followed = this.choices.current[choice] === this.game?.position.setup.players[seat].name;
    this.game?.rename(seat, name);
    if (followed) this.choices.apply({ [choice]: name });
  }

  private requestNewGame(): Promise<void> {
    return this.task.use(async () => {
      if (await this.mayAbandon()) await this.deal();
    });
  }

  private async mayAbandon(): Promise<boolean> {
    await this.claim.take();
    const question = 'This game is not finished. Abandon it and deal a new one?';
    return !this.game?.isUnderWay || this.task.confirm(question, 'Abandon');
  }

  /** Asking again while the cards are loading gives the same deal. */
  private deal(): Promise<void> {
    return (this.dealing ??= this.reporting(() => this.loadAndDeal()).finally(
      () => (this.dealing = undefined),
    ));
  }

  private async loadAndDeal(): Promise<void> {
    const chosen = this.choices.current;
    const loading = { inHand: this.lastSet, silent: !chosen.useSounds };
    const set = await loadCardSet(chosen.cardSet, loading);
    if (set) this.reportedMissing = undefined;
    this.lastSet = set ?? (await this.standInFor(chosen));
    const old = this.game?.position.setup;
    this.game = await newGame(chosen, this.lastSet);
    const { columns, rows, cardSet } = this.game.position.setup;
    if (columns !== old?.columns || rows !== old.rows || cardSet.id !== old.cardSet.id) {
      this.task.window('main')?.fitContent();
    }
  }

  private reporting<T>(load: () => Promise<T>): Promise<T | undefined> {
    return attempt(load, ({ message }) => void this.task.report(message));
  }

  /** The choice is left as it is, so that the set is used again if it comes back. */
  private async standInFor({ cardSet, cardSetName }: ChosenForPairs): Promise<CardSet> {
    const usual = builtInSets.find(({ id }) => id === pairsChoices.cardSet.initial);
    const summary = usual ?? builtInSets[0];
    const standIn =
      this.lastSet?.id === summary.id && this.lastSet.revision === summary.revision
        ? this.lastSet
        : await loadBuiltInSet(summary);
    if (this.reportedMissing === cardSet) return standIn;
    this.reportedMissing = cardSet;
    const which = cardSetName ? `"${cardSetName}"` : 'that you chose';
    await this.task.report(
      `The card set ${which} has gone, so this game uses "${standIn.name}". So will later ones, until you add it again or pick another in Choices.`,
      'information',
    );
    return standIn;
  }
}
