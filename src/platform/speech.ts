import { after } from './clock';
import { onMute, currentVolume } from './sound';

/** `stopped` means that it was not wanted any more, or that the desktop is muted. */
export type SpeechOutcome = 'said' | 'stopped' | 'no-voice' | 'failed';

/** A phone can take a second to wake its voice. */
const longestStartMs = 1500;
/** Far slower than any voice. Browsers sometimes never say that an utterance has ended. */
const longestMs = { atLeast: 1500, eachCharacter: 150 };
const gestures = ['touchend', 'click', 'keydown'];

/** Holding the utterance also stops Chrome from collecting it before it has sent its events. */
let current: { utterance: SpeechSynthesisUtterance; stop: () => void } | undefined;
let isUnlocked = false;

/** Call this well before `speak`: browsers look for their voices only once asked for them. */
export function prepareSpeech(signal: AbortSignal): void {
  if (signal.aborted || !('speechSynthesis' in globalThis)) return;
  speechSynthesis.getVoices();
  for (const gesture of gestures) addEventListener(gesture, unlock, { capture: true, signal });
}

/**
 * Says the text at the desktop's volume, cutting off what was being said. The language is the page's
 * unless given. It resolves in a bounded time, and never rejects.
 */
export function speak(
  text: string,
  signal: AbortSignal,
  language?: string,
): Promise<SpeechOutcome> {
  if (signal.aborted || currentVolume() === 0) return Promise.resolve('stopped');
  current?.stop();
  const utterance = localUtterance(text, currentVolume(), language);
  if (!utterance) return Promise.resolve('no-voice');
  // The word must not queue behind the silence that `unlock` said, which may never end.
  if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();

  return new Promise((resolve) => {
    const waits = new AbortController();
    let hasStarted = false;
    const finish = (outcome: SpeechOutcome): void => {
      if (waits.signal.aborted) return;
      waits.abort();
      current = undefined;
      resolve(outcome);
    };
    const cutOff = (outcome: SpeechOutcome): void => {
      finish(outcome);
      speechSynthesis.cancel();
    };
    const stop = (): void => cutOff('stopped');

    utterance.onstart = () => {
      isUnlocked = hasStarted = true;
      const longest = longestMs.atLeast + longestMs.eachCharacter * text.length;
      after(longest, waits.signal, () => cutOff('said'));
    };
    utterance.onend = () => finish('said');
    utterance.onerror = () => finish('failed');
    after(longestStartMs, waits.signal, () => hasStarted || cutOff('failed'));
    signal.addEventListener('abort', stop, { signal: waits.signal });
    onMute(stop, waits.signal);
    current = { utterance, stop };
    speechSynthesis.speak(utterance);
  });
}

/**
 * Safari silently drops every utterance until one is made inside a gesture. So a gesture says again
 * the one that was dropped, or else says nothing, which lets the computer's cards speak later.
 */
function unlock(): void {
  if (isUnlocked || currentVolume() === 0) return;
  if (speechSynthesis.speaking || speechSynthesis.pending) return;
  if (current) return speechSynthesis.speak(current.utterance);
  const silence = localUtterance('', 0);
  if (!silence) return;
  silence.onend = () => (isUnlocked = true);
  speechSynthesis.speak(silence);
}

/** An utterance always names its voice, because the browser's own choice may be on a server. */
function localUtterance(
  text: string,
  volume: number,
  language = document.documentElement.lang,
): SpeechSynthesisUtterance | undefined {
  const voice = localVoice(language);
  if (!voice) return undefined;
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, volume });
}

/** The list is read each time, because voices arrive late. The device's own choice comes first. */
function localVoice(language: string): SpeechSynthesisVoice | undefined {
  if (!('speechSynthesis' in globalThis)) return undefined;
  const [wanted] = subtagsOf(language);
  const region = likelyRegion(language);
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && subtagsOf(lang)[0] === wanted);
  const inRegion = voices.filter(({ lang }) => subtagsOf(lang)[1] === region);
  // Safari calls every voice the default.
  const defaults = voices.filter((voice) => voice.default);
  return defaults.length === 1 ? defaults[0] : (inRegion.at(0) ?? voices.at(0));
}

/** Plain `zh` must get Mandarin, though a Cantonese voice may be listed first. */
function likelyRegion(language: string): string | undefined {
  try {
    return new Intl.Locale(language).maximize().region?.toLowerCase();
  } catch {
    // A card set from a file or a link may have a malformed tag.
    return undefined;
  }
}

/** Android writes en_GB. */
function subtagsOf(language: string): string[] {
  return language.toLowerCase().split(/[-_]/);
}
