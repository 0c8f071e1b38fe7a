import type { Application, Program } from '../wimp';
import type { GameDefinition, Session, SessionTypes } from './game-definition';

type Started<T extends SessionTypes> = Session<T> & Program;

/** What the desktop needs before the game is first used. */
interface Listing<T extends SessionTypes> extends Omit<
  Application<Started<T>>,
  'start' | 'backupParts'
> {
  load(): Promise<{ default: GameDefinition<T> }>;
}

/** Makes a game into an application. Its definition, and the kit itself, load on first use. */
export function defineGame<T extends SessionTypes>(listing: Listing<T>): Application<Started<T>> {
  const load = async (): Promise<[GameDefinition<T>, typeof import('./game-session.svelte')]> =>
    Promise.all([listing.load().then((game) => game.default), import('./game-session.svelte')]);
  // A spread would read the listing's getters now, before the language is known.
  return Object.assign(listing, {
    async start(task) {
      const [definition, { startSession }] = await load();
      return startSession(task, definition);
    },
    async backupParts() {
      const [definition, { backupPartsOf }] = await load();
      return backupPartsOf(listing, definition);
    },
  } satisfies Partial<Application<Started<T>>>);
}
