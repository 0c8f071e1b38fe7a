import type { GameDefinition } from '../../../kit';
import { formatDate, t } from '../../../lib/words';
import { tabFlag } from '../../../platform/tab-flag';
import { announce, shortcutOf } from '../../../wimp';
import { fitsItsField, moveSchema, setUpSchema } from '../formats/recording';
import { withChoices } from '../rules/apply';
import { minesweeperRules } from '../rules/rules';
import { kinds, slotOf, type SetUp, type Slot } from '../rules/set-up';
import { isOver } from '../rules/state';
import { declaredChoices } from '../store/choices';
import { bestTimes, tallies } from '../store/records';
import { Result, tally } from '../store/result.svelte';
import { gameMenu } from './game-menu';
import GameView from './GameView.svelte';
import { askForHint } from './help/ask-for-help';
import { modeOf, modes, pageFor, prepareView } from './modes';
import { MoveSounds } from './session/move-sounds';
import { Pages } from './session/pages.svelte';
import { playedGame } from './session/played-game.svelte';
import type { MinesweeperGame, MinesweeperSession, MinesweeperTypes } from './session/session';
import { kindName } from './words/kinds';
import { announcement } from './words/speech';
import { levelTitle } from './words/table-titles';

const wasOnDailyBoard = tabFlag('minesweeper-daily');

const definition: GameDefinition<MinesweeperTypes> = {
  rules: minesweeperRules,
  stored: {
    kind: 'minesweeper-game',

    version: 1,
    head: setUpSchema,
    entry: moveSchema,
  },
  isSound: ({ setUp, moves }, slot) =>
    slotOf(setUp) === slot && fitsItsField({ setUp, log: moves }),
  slots: {
    all: [...kinds, 'daily'],
    first: ({ kind }) => (wasOnDailyBoard.isSet() ? 'daily' : kind),
  },
  prepare: (slot) => prepareView(slot as Slot),
  nameOf: (slot) =>
    t('Minesweeper ({kind})', { kind: slot === 'daily' ? t('Daily board') : kindName(slot) }),
  backupParts: async () => (await import('../store/backup-parts')).minesweeperBackupParts(),
  results: [tallies, bestTimes],
  choices: declaredChoices,
  choicesFields: () => import('./choices/ChoicesFields.svelte'),
  deal: (chosen, _, slot) => modes[slot as Slot].setUp(chosen),
  dealBegun: (session, slot) => modes[slot as Slot].dealBegun?.(session),
  async mayAbandon(session) {
    const { game } = session;
    return !game || ((await modeOf(game.setUp).mayAbandon?.({ session, game })) ?? true);
  },

  view: GameView,
  caption: ({ game, own }) =>
    game && own.pages.current === 'game'
      ? t('Minesweeper: {level}', { level: titleOf(game.setUp) })
      : undefined,
  menu: gameMenu,
  waitsForPaint: true,
  createOwn: ({ task }) => ({ pages: new Pages(task), sounds: new MoveSounds(task.signal) }),
  isPaused: ({ own }) => own.pages.current !== 'game',
  onKey(event, session) {
    const { game } = session;
    if (game && shortcutOf(event) === 'h') void askForHint({ session, game });
  },

  windows: {
    'best-times': async (session) =>
      (await import('./records/open-records')).openBestTimes(session, async (id) =>
        (await import('./replays/open-replays')).watchStored(session, id),
      ),
    learn: async (session) => (await import('./learn/open-learn')).openLesson(session),
    calendar: async (session) => (await import('./daily/open-calendar')).openCalendar(session),
    practise: async (session) =>
      (await import('./practise/open-practise')).openPractise(session, async (id) =>
        (await import('./learn/open-learn')).openLesson(session, id),
      ),
    statistics: async (session) =>
      (await import('./statistics/open-statistics')).openStatistics(session),
    games: async (session) => (await import('./replays/open-replays')).openGames(session),
  },
  receive: async (files, session) => (await import('./files/opening')).openFile(session, files),
  // A link that holds a board begins with its version, which is a capital letter.
  openLink: async (link, session) =>
    /^(\d|today$)/.test(link)
      ? (await import('./daily/play-day')).openDayLink(session, link)
      : (await import('./files/opening')).openLink(session, link),

  onshown(game, previous, session) {
    const {
      choices,
      own: { pages },
      task,
    } = session;
    const { kind, size, day } = game.setUp;
    const played = playedGame(game);
    if (isOver(game.state) && !played.result)
      void (played.result = new Result(game.state)).recall();
    followChoices(game, session);
    // The page may have been closed before the result was stored.
    if (isOver(game.state)) modeOf(game.setUp).keepResult?.(game.state);
    wasOnDailyBoard.set(day !== undefined);
    if (!day && kind !== choices.current.kind) void choices.save({ kind });

    const page = pageFor(game);
    if (previous && slotOf(previous.setUp) !== slotOf(game.setUp)) {
      pages.turnTo(page);
      announce(`${day ? titleOf(game.setUp) : kindName(kind)}.`);
    } else if (!previous || game.phase === 'playing') pages.current = page;
    const old = previous?.setUp.size;
    if (size.width !== old?.width || size.height !== old.height) task.window('main')?.fitContent();
  },

  onstarted(
    {
      setUp: {
        size: { width, height, mineCount },
      },
    },
    { own: { pages } },
  ) {
    pages.showNewGame();
    announce(
      t(
        'New game, {width} by {height} squares with {mineCount, plural, one {# mine} other {# mines}}.',
        { width, height, mineCount },
      ),
    );
  },

  onmoved({ state }, events, { choices, own }) {
    const words = announcement(state, events);
    if (words) announce(words);
    if (choices.current.sounds) own.sounds.play(events);
  },

  onended(game, { choices }) {
    modeOf(game.setUp).keepResult?.(game.state);
    // This waits for the paint, by when a loss may have been taken back.
    if (isOver(game.state))
      void (playedGame(game).result = new Result(game.state)).enter(choices.current.playerName);
  },

  onabandoned({ state }) {
    modeOf(state.setUp).keepResult?.(state);
    if (state.progress.phase === 'playing') void tally(state);
  },
  onchosen: followChoices,
};

export default definition;

function titleOf(setUp: SetUp): string {
  return setUp.day
    ? formatDate(Date.parse(setUp.day), {
        dateStyle: 'medium',
        timeZone: 'UTC',
        calendar: 'gregory',
      })
    : levelTitle(setUp);
}

/** A game that has begun takes up only those choices that can still change. */
function followChoices(game: MinesweeperGame, { choices }: MinesweeperSession): void {
  const { state, setUp } = game;
  const rules = withChoices(state, modes[setUp.kind].setUp(choices.current).rules);
  const differs = (Object.keys(rules) as (keyof typeof rules)[]).some(
    (name) => rules[name] !== state.rules[name],
  );
  if (differs && game.recording.moves.length > 0) game.make([{ type: 'choose', rules }]);
}
