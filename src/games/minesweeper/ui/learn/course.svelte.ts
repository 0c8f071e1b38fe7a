import { unlessUnreadable } from '../../../../platform/record-store';
import { tabFlag, type TabFlag } from '../../../../platform/tab-flag';
import { lessonIds, type LessonId } from '../../rules/lessons/lessons';
import { lessonsDone } from '../../store/lesson-progress';

const wasOnShow = (id: LessonId): TabFlag => tabFlag(`minesweeper-lesson-${id}`);

/** Which lessons are done, and which is on show. */
export class Course {
  #lesson = $state(lessonIds.find((id) => wasOnShow(id).isSet()));
  done: readonly LessonId[] = $state.raw([]);

  /** Without one, the list is on show. It lasts through a reload. */
  get lesson(): LessonId | undefined {
    return this.#lesson;
  }

  set lesson(lesson: LessonId | undefined) {
    this.#lesson = lesson;
    for (const id of lessonIds) wasOnShow(id).set(id === lesson);
  }

  /** The first that is still to do. */
  get next(): LessonId | undefined {
    return lessonIds.find((id) => !this.done.includes(id));
  }

  async read(): Promise<void> {
    const stored = await unlessUnreadable(lessonsDone.list());
    if (stored) this.done = lessonIds.filter((id) => stored.has(id));
  }

  /** Takes up what another tab or a restore has ticked. */
  follow(signal: AbortSignal): void {
    lessonsDone.onChange(() => void this.read(), signal);
  }

  async finish(id: LessonId): Promise<void> {
    if (this.done.includes(id)) return;
    this.done = [...this.done, id];
    await lessonsDone.put(id, { done: true });
  }
}
