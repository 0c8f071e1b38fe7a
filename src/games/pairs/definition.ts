import { t } from '../../lib/words';
import type { GameDefinition } from '../../kit';
import { unlessUnreadable } from '../../platform/record-store';
import { pairsRules } from './rules/pairs-rules';
import { adaptAfter } from './store/adaptive-level';
import { pairsChoices } from './store/choices';
import { listDrafts } from './store/drafts';
import type { PairsTypes } from './store/pairs-types';
import { recordResult } from './store/past-results';
import { RunningPairs } from './store/running-pairs.svelte';
import { isSound, storedGame } from './store/stored-game';
import { dealGame } from './ui/dealing/deal-game';
import PairsPages from './ui/PairsPages.svelte';
import { openStatistics } from './ui/statistics/open-statistics';
import { windowItems } from './window-items';

export default {
  rules: pairsRules,
  stored: storedGame,
  isSound,
  choices: pairsChoices,
  deal: dealGame,
  dealsOnOpening: true,
  view: PairsPages,
  uncover: ({ own }) => own.leaveNewGamePage(),
  choicesFields: () => import('./ui/choices/ChoicesFields.svelte'),
  backupParts: async () => (await import('./store/backup-parts')).pairsBackupParts,
  menu: ({ task, own }) => [
    {
      label: t('Pick a game'),
      help: t('Click to pick the cards, how many, and who plays, from pictures.'),
      action: () => task.use(() => own.showNewGamePage()),
    },
    ...windowItems(task),
  ],
  isPaused: ({ task, own }) => task.isAsking || own.isOnNewGamePage,
  mayAbandon: ({ task }) =>
    task.confirm(t('This game is not finished. Abandon it and deal a new one?'), t('Abandon')),
  receive: async (files, session) => (await import('./ui/sets/add-files')).addFiles(session, files),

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

  onshown({ setUp: { columns, rows, cardSet } }, previous, { task }) {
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
