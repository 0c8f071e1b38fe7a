import { t } from '../../../../lib/words';
import { helpItem, screen, type WimpWindow } from '../../../../wimp';
import type { LessonId } from '../../rules/lessons/lessons';
import { levels } from '../../rules/levels';
import { chosenRules } from '../../store/choices';
import { playDealt, type MinesweeperSession } from '../session/session';
import { Course } from './course.svelte';
import LearnWindow from './LearnWindow.svelte';

const courses = new WeakMap<WimpWindow, Course>();

/** Without an id it shows the list, or whatever its window was showing, even before a reload. */
export async function openLesson(session: MinesweeperSession, id?: LessonId): Promise<void> {
  const { task } = session;
  const fresh = new Course();
  await fresh.read();
  const open = task.window('learn');
  const course = (open && courses.get(open)) ?? fresh;
  course.lesson = id ?? course.lesson;
  const play = (): Promise<void> =>
    task.use(async () => {
      window.close();
      await playForReal(session);
    });
  const window: WimpWindow = task.openWindow({
    id: 'learn',
    // Where Minesweeper has the page to itself, a main window could never be closed.
    kind: screen.oneGame ? 'document' : 'main',
    title: () => t('Learn Minesweeper'),
    help: () => t('These short lessons teach Minesweeper, each on a real board.'),
    content: LearnWindow,
    props: { session, course, onplay: play },
    menu: () => ({
      title: t('Learn'),
      items: [
        {
          label: t('Lessons'),
          help: t('Click SELECT to see the list of lessons.'),
          action: () => void (course.lesson = undefined),
        },
        { label: t('Play a game'), help: t('Click SELECT to play a real game.'), action: play },
        helpItem(task),
      ],
    }),
  });
  if (course === fresh) {
    course.follow(window.signal);
    window.signal.addEventListener('abort', () => (course.lesson = undefined));
  }
  courses.set(window, course);
}

/** A game under way is kept. A new one needs no guess, so that all that was learnt holds. */
async function playForReal(session: MinesweeperSession): Promise<void> {
  if ((await session.gameIn('classic'))?.phase === 'playing') await session.open('classic');
  else {
    const rules = { ...chosenRules(session.choices.current), noGuessing: true };
    const { size } = levels.beginner;
    await playDealt(session, {
      setUp: { kind: 'classic', level: 'beginner', size, rules },
      log: [],
    });
  }
  session.own.pages.turnTo('game');
}
