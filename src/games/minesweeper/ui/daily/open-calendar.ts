import { t } from '../../../../lib/words';
import { Diary } from '../../store/daily-diary.svelte';
import type { MinesweeperSession } from '../session/session';
import CalendarWindow from './CalendarWindow.svelte';
import { playDay } from './play-day';

export async function openCalendar(session: MinesweeperSession): Promise<void> {
  const { task } = session;
  const diary = new Diary();
  await diary.read();
  task.openWindow({
    id: 'calendar',
    kind: 'panel',
    title: () => t('Calendar'),
    help: () => t('This is how each daily board went. Any past day can be played.'),
    content: CalendarWindow,
    props: {
      task,
      diary,
      firstChosen: session.game?.setUp.day ?? diary.today,
      onplay(day) {
        task.window('calendar')?.close();
        void task.use(() => playDay(session, day, { again: true }));
      },
    },
  });
}
