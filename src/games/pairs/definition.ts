import { t } from '../../lib/words';
import type { GameDefinition } from '../../kit';
import { unlessUnreadable } from '../../platform/record-store';
import { gameItems } from './game-items';
import { pairsRules } from './rules/pairs-rules';
import { adaptAfter } from './store/adaptive-level';
import { setName } from './store/built-in-sets';
import { pairsChoices } from './store/choices';
import { listDrafts } from './store/drafts';
import type { PairsTypes } from './store/pairs-types';
import { recordResult } from './store/past-results';
import { RunningPairs } from './store/running-pairs.svelte';
import { linkSlot, ownSlot, wasOnLinkGame } from './store/slots';
import { isSound, storedGame } from './store/stored-game';
import { dealGame } from './ui/dealing/deal-game';
import { dealtAgain } from './ui/dealing/link-game';
import PairsPages from './ui/PairsPages.svelte';
import { openStatistics } from './ui/statistics/open-statistics';

export default {
  rules: pairsRules,
  stored: storedGame,
  isSound,
  choices: pairsChoices,
  deal: (chosen, session, slot) =>
    slot === linkSlot && session.game ? dealtAgain(session.game.setUp) : dealGame(chosen, session),
  slots: {
    all: [ownSlot, linkSlot],
    first: () => (wasOnLinkGame.isSet() ? linkSlot : ownSlot),
    home: ownSlot,
  },
  nameOf: (slot) =>
    slot === linkSlot ? t('Pairs from a link') : t('Pairs', {}, 'name of the game'),
  caption({ game }) {
    if (!game?.setUp.sharedName) return undefined;
    const { cardSet, sharedName } = game.setUp;
    return t('Shared game: {name}', { name: setName({ id: cardSet.id, name: sharedName }) });
  },
  dealsOnOpening: true,
  view: PairsPages,
  uncover: ({ own }) => own.leaveNewGamePage(),
  choicesFields: () => import('./ui/choices/ChoicesFields.svelte'),
  backupParts: async () => (await import('./store/backup-parts')).pairsBackupParts,
  menu: gameItems,
  isPaused: ({ task, own }) => task.isAsking || own.isOnNewGamePage,
  mayAbandon: ({ task }) =>
    task.confirm(t('This game is not finished. Abandon it and deal a new one?'), t('Abandon')),
  receive: async (files, session) => (await import('./ui/sets/add-files')).addFiles(session, files),
  openLink: async (link, session) =>
    (await import('./ui/sharing/open-link')).openLink(session, link),

  windows: {
    statistics: openStatistics,
    learn: async (session) => (await import('./ui/learn/open-lesson')).reopenLesson(session),
    'card-sets': async (session) =>
      (await import('./ui/sets/open-card-sets')).openCardSets(session),
  },

  async createOwn(session) {
    const { task } = session;
    const own = new RunningPairs(session);
    const [drafts] = await Promise.all([unlessUnreadable(listDrafts()), own.follow(task.signal)]);
    if (drafts?.length) {
      void task.use(async () => (await import('./ui/editor/open-editor')).reopenDrafts(session));
    }
    return own;
  },

  onshown({ setUp: { columns, rows, cardSet } }, previous, { task, slot }) {
    wasOnLinkGame.set(slot === linkSlot);
    const old = previous?.setUp;
    if (columns !== old?.columns || rows !== old.rows || cardSet.id !== old.cardSet.id) {
      task.window('main')?.fitContent();
    }
  },

  onstarted: (_, { own }) => void own.leaveNewGamePage(),

  onended({ recording, state }) {
    void recordResult(recording);
    void adaptAfter(state);
  },
} satisfies GameDefinition<PairsTypes>;
