/**
 * Puts a stand-in for the speech API in place of the real one, and gives it. It uses nothing from
 * outside itself, so that it can be sent to a page. `heard` lists what was said, in order.
 * An utterance takes `lasts` ms, or never ends if that is null. `needsGesture` acts as Safari does.
 */
export function standInForSpeech({ voices, lasts = 400, needsGesture = false, fails = false }) {
  let current;
  let timer;
  const finish = (handler) => {
    const utterance = current;
    current = undefined;
    clearTimeout(timer);
    utterance?.[handler]?.();
  };
  const synthesis = {
    voices,
    heard: [],
    isInGesture: false,
    pending: false,
    get speaking() {
      return current !== undefined;
    },
    getVoices: () => synthesis.voices,
    cancel: () => finish('onerror'),
    speak(utterance) {
      if (needsGesture && !synthesis.isInGesture) return;
      needsGesture = false;
      if (current) throw new Error('An utterance was queued behind another.');
      current = utterance;
      timer = setTimeout(() => {
        if (fails) return finish('onerror');
        const { text, voice, volume } = utterance;
        if (text) synthesis.heard.push({ text, voice: voice?.name, volume });
        utterance.onstart?.();
        if (lasts !== null) timer = setTimeout(() => finish('onend'), text ? lasts : 0);
      });
    },
  };
  class Utterance {
    constructor(text) {
      this.text = text;
    }
  }
  Object.defineProperties(globalThis, {
    speechSynthesis: { value: synthesis, configurable: true },
    SpeechSynthesisUtterance: { value: Utterance, configurable: true },
  });
  return synthesis;
}

export const localVoice = { name: 'Local', lang: 'en-US', localService: true, default: false };
export const remoteVoice = { name: 'Remote', lang: 'en-GB', localService: false, default: true };
