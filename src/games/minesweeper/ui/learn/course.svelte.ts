import { unlessUnreadable } from '../../../../platform/record-store';
import { lessonIds, type LessonId } from '../../rules/lessons/lessons';
import { lessonsDone } from '../../store/lesson-progress';

/** Which lessons are done, and which is on show. */
export class Course {
  /** Without one, the list is on show. */
  lesson: LessonId | undefined = $state();
  done: readonly LessonId[] = $state.raw([]);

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
