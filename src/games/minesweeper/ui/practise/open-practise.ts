import { t } from '../../../../lib/words';
import { isPlainKey, shortcutOf } from '../../../../wimp';
import type { PatternId } from '../../solver/patterns/patterns';
import type { MinesweeperSession } from '../session/session';
import { drillMaker } from './find-drills';
import { offered } from './offered';
import { Practice } from './practice.svelte';
import PractiseWindow from './PractiseWindow.svelte';

/** A result's drills start a new set. Without them, a set under way is only brought to the front. */
export async function openPractise(
  session: MinesweeperSession,
  openLesson: (pattern: PatternId) => Promise<void>,
): Promise<void> {
  const { task, choices } = session;
  const first = offered.get(session);
  offered.delete(session);
  const practice = new Practice(
    async (patterns) =>
      (await drillMaker.run(task.signal, (maker) => maker.generate(patterns))) ?? [],
  );
  await (first ? practice.deal(first) : practice.resume());
  if (task.signal.aborted) return;
  if (first) task.window('practise')?.close();
  task.openWindow({
    id: 'practise',
    kind: 'panel',
    title: () => t('Practise'),
    help: () => t('These are ten puzzles: your own mistakes first, then your slowest patterns.'),
    onKey(event) {
      if (isPlainKey(event) && shortcutOf(event) === 'h') practice.game?.lose();
    },
    content: PractiseWindow,
    props: {
      practice,
      choices,
      onagain: () => task.use(() => practice.deal()),
      onlesson: (pattern) => task.use(() => openLesson(pattern)),
    },
  });
}
