import { t } from '../../../lib/words';
import type { Backup, BackupPart, Change, Facts } from '../../../platform/storage';
import { uncleaned } from './card-sets';
import { answers, lessonCards, lessons, loadAnswers, restarts, rounds } from './lessons';

/** A lesson that is here keeps its own table and cards, and takes only a name that it lacks. */
async function changesToLesson(id: string, backup: Backup): Promise<Change[]> {
  const [here, backedUp] = [lessons.get(id), backup(lessons).get(id)];
  if (!backedUp) return [];
  const { pupil, copy } = backedUp;
  if (here) return pupil && !here.pupil ? [lessons.changeTo(id, { ...here, pupil })] : [];
  const cards = copy && backup(lessonCards).get(copy);
  return [
    lessons.changeTo(id, backedUp),
    ...(cards ? [lessonCards.changeTo(copy, cards)] : []),
    ...(cards && backup(uncleaned).has(copy) ? [uncleaned.changeTo(copy, true)] : []),
    ...(await rounds.backupPart(id, backedUp.name)(backup)).changes,
  ];
}

export const lessonBackupParts: BackupPart[] = [
  async (backup) => {
    const ids = [...backup(lessons).keys()];
    const count = ids.filter((id) => !lessons.has(id)).length;
    return {
      changes: (await Promise.all(ids.map((id) => changesToLesson(id, backup)))).flat(),
      words:
        count > 0
          ? t('Add {count, plural, one {# lesson} other {# lessons}}.', { count })
          : undefined,
    };
  },
  async (backup) => {
    await loadAnswers();
    const missing = <T>(facts: Facts<T>): [string, T][] =>
      [...backup(facts)].filter(([id]) => !facts.has(id));
    const timeOf = new Map<string, number>();
    for (const { round, spent } of answers.all.values())
      timeOf.set(round, Math.max(timeOf.get(round) ?? 0, spent.time));
    const answered = missing(answers).filter(
      ([, { pair, round, spent }]) => pair || spent.time > (timeOf.get(round) ?? -1),
    );
    const restarted = missing(restarts);
    const furthered = new Set([...answered, ...restarted].map(([, { lesson }]) => lesson));
    const count = [...furthered].filter((id) => lessons.has(id)).length;
    return {
      changes: [
        ...answered.map(([id, answer]) => answers.changeTo(id, answer)),
        ...restarted.map(([id, restart]) => restarts.changeTo(id, restart)),
      ],
      words:
        count > 0
          ? t('Add to your progress in {count, plural, one {# lesson} other {# lessons}}.', {
              count,
            })
          : undefined,
    };
  },
];
