import { t } from '../../../lib/words';
import { adding, type BackupPart } from '../../../platform/storage';
import { bestTimeId, tableId, tablesOf } from '../rules/records';
import { addsTo } from '../rules/tally';
import { saved } from './saved';

export const backupParts: BackupPart[] = [
  (backup) => {
    const tables = tablesOf(new Map([...backup(saved.bestTimes), ...saved.bestTimes.all]).values());
    const best = new Set(tables.flatMap(({ times }) => times.map(bestTimeId)));
    return adding(saved.bestTimes, {
      as: (time, id) => (best.has(id) ? time : undefined),
      words: (added) =>
        t('Add best times to {count, plural, one {# table} other {# tables}}.', {
          count: new Set(added.map(({ table }) => tableId(table))).size,
        }),
    })(backup);
  },
  adding(saved.results, {
    words: ({ length: count }) =>
      t('Add {count, plural, one {# game} other {# games}} of Minesweeper to your statistics.', {
        count,
      }),
  }),
  adding(saved.carriedTallies, {
    as: (tally) => (addsTo([...saved.carriedTallies.all.values()], tally) ? tally : undefined),
  }),
  adding(saved.clearedStages),
  adding(saved.figures, {
    words: ({ length: count }) =>
      t('Add the figures of {count, plural, one {# game} other {# games}}.', { count }),
  }),
  adding(saved.pastGames, {
    with: saved.replays,
    as: (game) => ({ ...game, isRestored: true }),
    words: ({ length: added }) =>
      t('Add {added, plural, one {# replay} other {# replays}}.', { added }),
  }),
  adding(saved.players),
  async (backup) => {
    await saved.figures.load();
    return adding(saved.unstudied, {
      as: (work, id) =>
        saved.figures.has(id) || !backup(saved.replays).has(id) ? undefined : work,
    })(backup);
  },
  adding(saved.firstTries, {
    words: ({ length: count }) =>
      t('Add the first try at {count, plural, one {# daily board} other {# daily boards}}.', {
        count,
      }),
  }),
  adding(saved.lessonsDone, {
    words: ({ length: count }) =>
      t('Tick {count, plural, one {# Minesweeper lesson} other {# Minesweeper lessons}} as done.', {
        count,
      }),
  }),
  adding(saved.drillCards, {
    // The copy that was tried more often is the later, whatever the clocks said.
    isLater: (card, here) => (card.tried?.times ?? 0) > (here.tried?.times ?? 0),
    words: () => t('Add to your practice puzzles.'),
  }),
  adding(saved.drillWaits),
  adding(saved.drillSet),
];
