import { after } from '../../platform/clock';
import { onNotice, tellOtherTabs } from '../../platform/storage/notices';

/** Nothing says that no answer is coming. Web Locks would, but need a secure context. */
const patience = 1000;

/** Answers other tabs to a name, until the signal aborts. */
export function answerTo(name: string, signal: AbortSignal): void {
  onNotice(({ asked }) => asked === name && tellOtherTabs({ present: name }), signal);
}

/** Whether another tab answers. One that the browser has frozen does not. */
export async function isAnswered(name: string): Promise<boolean> {
  const waiting = new AbortController();
  tellOtherTabs({ asked: name });
  return new Promise<boolean>((resolve) => {
    onNotice(({ present }) => present === name && resolve(true), waiting.signal);
    after(patience, waiting.signal, () => resolve(false));
  }).finally(() => waiting.abort());
}
