// eslint-disable-next-line player/no-bare-words -- a channel's name
const otherTabs = new BroadcastChannel('diversions roll call');
const present = new Set<() => string>();
const answered = new Set<string>();
/** Nothing says that no answer is coming. Web Locks would, but need a secure context. */
const patience = 300;

otherTabs.onmessage = ({ data }: MessageEvent<{ asked?: string; present?: string }>) => {
  if (data.asked && isHere(data.asked)) otherTabs.postMessage({ present: data.asked });
  if (data.present) answered.add(data.present);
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
  answered.delete(name);
  otherTabs.postMessage({ asked: name });
  await new Promise((resolve) => setTimeout(resolve, patience));
  return isHere(name) || answered.has(name);
}
