import { tick } from 'svelte';
import { t } from '../../../../lib/words';
import { unlessUnreadable } from '../../../../platform/record-store';
import { tabFlag, type TabFlag } from '../../../../platform/tab-flag';
import { screen, type WimpWindow } from '../../../../wimp';
import { cardsOf, facesOf, type Cards, type CardSet } from '../../cardsets/card-set';
import { fingerprintOf } from '../../cardsets/fingerprint';
import { isBuiltIn } from '../../store/built-in-sets';
import {
  fitsCards,
  keepLessonCards,
  lessonCards,
  lessons,
  recentLessons,
} from '../../store/lessons';
import { LiveLesson, newLesson } from '../../store/live-lesson.svelte';
import type { PairsSession } from '../../store/pairs-types';
import { lessonMenu } from './lesson-menu';
import LessonWindow from './LessonWindow.svelte';

interface Opening {
  /** Without it, a lesson carries on as it was, and a new one is face up if its pairs have two faces. */
  faceUp?: boolean;
  isFromLink?: boolean;
}

const windowId = 'learn';
const halfSecond = 500;
const shownLessons = new WeakMap<WimpWindow, LiveLesson>();
/** Two tabs may show two lessons, and each reloads its own. */
const wasShownHere = (id: string): TabFlag => tabFlag(`pairs-lesson-${id}`);

/** Carries on with the lesson of these cards, or begins one. */
export async function openLesson(
  session: PairsSession,
  set: CardSet,
  { faceUp, isFromLink = false }: Opening = {},
): Promise<void> {
  const [id, cards] = [fingerprintOf(set), cardsOf(set)];
  if (lessonOnShow(session)?.id !== id) await putAwayLesson(session);
  const found = await unlessUnreadable(lessons.get(id));
  const stored =
    found && fitsCards(found, cards)
      ? found
      : newLesson(set.name, cards, faceUp ?? cards.pairs.every(({ second }) => second));
  await keepLessonCards(id, cards);

  // A link opens as the desktop brings its windows back, and must not deal over the same cards.
  const shown = lessonOnShow(session);
  const lesson = shown?.id === id ? shown : new LiveLesson(id, cards, stored, showFor(session));
  const wantsRound = isFromLink || faceUp !== undefined;
  const changesWay = faceUp !== undefined && faceUp !== lesson.game.setUp.faceUp;
  if (wantsRound && lesson.isFinished) lesson.startAgain(faceUp);
  else if (changesWay || (wantsRound && lesson.game.phase === 'over')) lesson.nextRound(faceUp);
  lesson.amend({
    name: set.name,
    setId: set.id,
    isShared: isFromLink && !isBuiltIn(set.id) && isAllText(cards),
    isStopped: lesson.details.isStopped && !wantsRound,
  });
  showLesson(session, lesson);
}

/** After a reload. The lesson has its own cards, so its set need not be here. */
export async function reopenLesson(session: PairsSession): Promise<void> {
  const recent = (await unlessUnreadable(recentLessons())) ?? [];
  const [id, stored] = recent.find(([each]) => wasShownHere(each).isSet()) ?? recent[0] ?? [];
  const cards = stored && (await unlessUnreadable(lessonCards.get(id)));
  if (!cards || !fitsCards(stored, cards) || session.task.window(windowId)) return;
  showLesson(session, new LiveLesson(id, cards, stored, showFor(session)));
}

function lessonOnShow({ task }: PairsSession): LiveLesson | undefined {
  const window = task.window(windowId);
  return window && shownLessons.get(window);
}

async function putAwayLesson({ task }: PairsSession): Promise<void> {
  const window = task.window(windowId);
  if (!window) return;
  window.close();
  // Its clock stops as the window goes.
  await tick();
  await shownLessons.get(window)?.keep();
}

function showLesson(session: PairsSession, lesson: LiveLesson): void {
  const old = session.task.window(windowId);
  if (old && shownLessons.get(old) === lesson) return void session.task.openWindow(old.spec);
  // Another lesson may have opened while this one was being read.
  old?.close();
  const window = session.task.openWindow({
    id: windowId,
    // Where Pairs has the page to itself, a main window could never be closed.
    kind: screen.oneGame ? 'document' : 'main',
    title: () => t('Learn'),
    caption: () => t('Learn: {name}', { name: lesson.name }),
    help: () => t('Here you learn a card set, a few pairs at a time, until you know them all.'),
    content: LessonWindow,
    props: { session, lesson },
    menu: () => lessonMenu(session.task, lesson, () => window.close()),
  });
  shownLessons.set(window, lesson);
  lesson.follow(window.signal);
  wasShownHere(lesson.id).set(true);
  window.signal.addEventListener('abort', () => wasShownHere(lesson.id).set(false));
}

function showFor({ choices }: PairsSession): number {
  return choices.current.showFor * halfSecond;
}

function isAllText(cards: Cards): boolean {
  return facesOf(cards).every((face) => 'text' in face);
}
