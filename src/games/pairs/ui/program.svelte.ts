import type { GivenFile } from '../../../platform/files';
import { Choices, type Menu, type Program, type Task } from '../../../wimp';
import type { CardSet } from '../cardsets/card-set';
import { CardSetError } from '../cardsets/errors';
import type { Seat } from '../rules/players';
import PairsWindow from './board/PairsWindow.svelte';
import { pairsChoices, type PairsChoices } from './choices/choices';
import { openPairsChoices } from './choices/open-choices';
import { builtInSets, loadBuiltInSet } from './library/built-in-sets';
import { loadCardSet } from './library/library';
import type { LiveGame } from './live-game.svelte';
import { newGame } from './new-game';
import { openStatistics } from './statistics/open-statistics';

export async function startPairs(task: Task): Promise<PairsProgram> {
  const choices = new Choices(task.application, pairsChoices);
  await choices.load();
  return new PairsProgram(task, choices);
}

export class PairsProgram implements Program {
  private game: LiveGame | undefined = $state.raw();
  private dealing?: Promise<void>;

  constructor(
    private readonly task: Task,
    private readonly choices: PairsChoices,
  ) {}

  async open(): Promise<void> {
    if (!this.task.window('main') && !this.game?.isUnderWay) await this.deal();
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
    await addFiles(this.task, files, this.choices);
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
    const choice = seat === 0 ? 'firstName' : 'secondName';
    const followed = this.choices.current[choice] === this.game?.position.setup.players[seat].name;
    this.game?.rename(seat, name);
    if (followed) this.choices.apply({ [choice]: name });
  }

  private requestNewGame(): Promise<void> {
    return this.task.use(async () => {
      const question = 'This game is not finished. Abandon it and deal a new one?';
      if (!this.game?.isUnderWay || (await this.task.confirm(question))) await this.deal();
    });
  }

  /** Asking again while the cards are loading gives the same deal. */
  private deal(): Promise<void> {
    return (this.dealing ??= this.loadAndDeal().finally(() => (this.dealing = undefined)));
  }

  private async loadAndDeal(): Promise<void> {
    try {
      const chosen = this.choices.current;
      const cardSet = await loadCardSet(chosen.cardSet, this.game?.cardSet);
      const old = this.game?.position.setup;
      this.game = await newGame(chosen, cardSet ?? (await this.replaceMissingSet()));
      const { columns, rows } = this.game.position.setup;
      if (columns !== old?.columns || rows !== old.rows) this.task.window('main')?.fitContent();
    } catch (error) {
      if (!(error instanceof CardSetError)) throw error;
      await this.task.report(error.message);
    }
  }

  private async replaceMissingSet(): Promise<CardSet> {
    const usual = builtInSets.find(({ id }) => id === pairsChoices.cardSet.initial);
    const cardSet = await loadBuiltInSet(usual ?? builtInSets[0]);
    this.choices.apply({ cardSet: cardSet.id });
    await this.task.report(
      `The card set that you chose has gone, so this game uses "${cardSet.name}". You can save another in Choices.`,
      'information',
    );
    return cardSet;
  }
}
