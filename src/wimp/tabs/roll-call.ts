// eslint-disable-next-line player/no-bare-words -- a channel's name
const otherTabs = new BroadcastChannel('diversions roll call');
const present = new Set<() => string>();
const answers = new EventTarget();
/** Nothing says that no answer is coming. Web Locks would, but need a secure context. */
const patience = 1000;

otherTabs.onmessage = ({ data }: MessageEvent<{ asked?: string; present?: string }>) => {
  if (data.asked && isHere(data.asked)) otherTabs.postMessage({ present: data.asked });
  if (data.present) answers.dispatchEvent(new Event(data.present));
};

function isHere(name: string): boolean {
  return [...present].some((nameNow) => nameNow() === name);
}

/** Answers to a name, until the signal aborts. */
export function answerTo(name: () => string, signal: AbortSignal): void {
  present.add(name);
  signal.addEventListener('abort', () => present.delete(name));
}

/** Whether this tab or another answers. One that the browser has frozen does not. */
export async function isAnswered(name: string): Promise<boolean> {
  if (isHere(name)) return true;
  otherTabs.postMessage({ asked: name });
  return new Promise((resolve) => {
    answers.addEventListener(name, () => resolve(true), { once: true });
    setTimeout(() => resolve(isHere(name)), patience);
  });
}
