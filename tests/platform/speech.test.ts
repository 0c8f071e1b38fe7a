// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { localVoice, remoteVoice, standInForSpeech } from '../support/speech';

let speak, prepareSpeech, setVolume, game;

beforeEach(async () => {
  vi.resetModules();
  ({ speak, prepareSpeech } = await import('../../src/platform/speech'));
  ({ setVolume } = await import('../../src/platform/sound'));
  vi.useFakeTimers();
  document.documentElement.lang = 'en-GB';
  game = new AbortController();
});
afterEach(() => {
  game.abort();
  vi.useRealTimers();
  delete globalThis.speechSynthesis;
});

async function say(text) {
  const outcome = speak(text, game.signal);
  await vi.runAllTimersAsync();
  return outcome;
}

function tap(synthesis) {
  synthesis.isInGesture = true;
  dispatchEvent(new Event('click'));
  synthesis.isInGesture = false;
}

const voice = (name, lang, more) => ({ ...localVoice, name, lang, ...more });
const safari = { default: true };

test.each([
  ['a local voice, though a remote one fits better', [remoteVoice, localVoice], 'Local'],
  ["the page's region", [localVoice, voice('Near', 'en_GB')], 'Near'],
  [
    "the device's choice",
    [voice('Near', 'en-GB'), voice('Own', 'en-AU', { default: true })],
    'Own',
  ],
  [
    'the region, if all are default',
    [voice('Far', 'en-US', safari), voice('Near', 'en-GB', safari)],
    'Near',
  ],
])('it uses %s', async (_, voices, name) => {
  const { heard } = standInForSpeech({ voices });
  expect(await say('Cat')).toBe('said');
  expect(heard).toEqual([{ text: 'Cat', voice: name, volume: 1 }]);
});

test.each([
  ['no voices', []],
  ['only a remote voice', [remoteVoice]],
  ['a local voice only in another language', [remoteVoice, voice('Other', 'ru-RU')]],
])('with %s, the browser is given nothing to say', async (_, voices) => {
  const synthesis = standInForSpeech({ voices });
  const asked = vi.spyOn(synthesis, 'speak');
  prepareSpeech(game.signal);
  tap(synthesis);
  expect(await say('Cat')).toBe('no-voice');
  expect(asked).not.toHaveBeenCalled();
});

test('a browser with no speech has no voice', async () => {
  prepareSpeech(game.signal);
  expect(await say('Cat')).toBe('no-voice');
});

test('a voice that arrives late is used from then on', async () => {
  const synthesis = standInForSpeech({ voices: [] });
  expect(await say('Cat')).toBe('no-voice');
  synthesis.voices = [localVoice];
  expect(await say('Dog')).toBe('said');
});

test("it follows the desktop's volume, and muting cuts it off", async () => {
  const synthesis = standInForSpeech({ voices: [localVoice] });
  setVolume(0.3);
  const outcome = speak('Cat', game.signal);
  await vi.advanceTimersByTimeAsync(100);
  setVolume(0);
  expect(synthesis.speaking).toBe(false);
  expect([await outcome, await say('Dog')]).toEqual(['stopped', 'stopped']);
  expect(synthesis.heard).toEqual([{ text: 'Cat', voice: 'Local', volume: 0.3 }]);
});

test('the next utterance cuts off the last, and the signal leaves nothing running', async () => {
  const synthesis = standInForSpeech({ voices: [localVoice] });
  const outcomes = [speak('Cat', game.signal), speak('Dog', game.signal)];
  await vi.advanceTimersByTimeAsync(100);
  game.abort();
  expect(await Promise.all(outcomes)).toEqual(['stopped', 'stopped']);
  expect(synthesis.heard.map(({ text }) => text)).toEqual(['Dog']);
  expect([synthesis.speaking, vi.getTimerCount()]).toEqual([false, 0]);
});

test.each([
  ['never ends', { lasts: null }, 'said'],
  ['never starts', { needsGesture: true }, 'failed'],
  ['fails', { fails: true }, 'failed'],
])('a word that %s is given up within two seconds', async (_, fault, expected) => {
  const synthesis = standInForSpeech({ voices: [localVoice], ...fault });
  const start = Date.now();
  expect(await say('Cat')).toBe(expected);
  expect(Date.now() - start).toBeLessThan(2000);
  expect(synthesis.speaking).toBe(false);
});

test("in Safari, an earlier tap lets the computer's cards speak", async () => {
  const synthesis = standInForSpeech({ voices: [localVoice], needsGesture: true });
  prepareSpeech(game.signal);
  tap(synthesis);
  await vi.runAllTimersAsync();
  expect(await say('Cat')).toBe('said');
});

test.each([true, false])(
  'a word asked for just before its tap is said once (gesture needed: %s)',
  async (needsGesture) => {
    const synthesis = standInForSpeech({ voices: [localVoice], needsGesture });
    prepareSpeech(game.signal);
    const outcome = speak('Cat', game.signal);
    tap(synthesis);
    await vi.runAllTimersAsync();
    expect([await outcome, synthesis.heard.length]).toEqual(['said', 1]);
  },
);

test('a word asked for by a tap does not wait behind the silence that unlocks Safari', async () => {
  const synthesis = standInForSpeech({ voices: [localVoice], needsGesture: true });
  prepareSpeech(game.signal);
  tap(synthesis);
  expect(await say('Cat')).toBe('said');
});

test.each([
  ['de', 'German'],
  ['zh', 'Mandarin'],
  ['zh-HK', 'Cantonese'],
  ['de-aa-bb', 'German'],
  ['th', undefined],
])('text in %s is said by the voice %s', async (language, name) => {
  const others = [
    voice('Cantonese', 'zh-HK'),
    voice('Mandarin', 'zh-CN'),
    voice('German', 'de-DE'),
  ];
  standInForSpeech({ voices: [localVoice, ...others] });
  const outcome = speak('Wort', game.signal, language);
  await vi.runAllTimersAsync();
  expect(await outcome).toBe(name ? 'said' : 'no-voice');
  expect(speechSynthesis.heard.at(0)?.voice).toBe(name);
});

async function heardIn(language, voices, text = 'Wort') {
  vi.useRealTimers();
  // The lists are compiled here, so that the word does not give up waiting for them.
  const { goodVoices } = await import('../../src/platform/voices/good-voices');
  await Promise.all(['en', 'de'].map(goodVoices));
  const { heard } = standInForSpeech({ voices, lasts: 0 });
  await speak(text, game.signal, language);
  return heard.at(0);
}

test.each([
  ['en', ['Albert:en-US', 'Unlisted:en-US', 'Samantha:en-US'], 'Samantha'],
  ['en', ['Albert:en-US', 'Bulles:en-US'], undefined],
  ['de', ['Grandma (Deutsch (Deutschland)):de-DE', 'Unlisted:de-AT'], 'Unlisted'],
  ['de', ['Grandma:de-DE'], 'Grandma'],
  ['he', ['Other:en-US', 'Hebrew:iw_IL'], 'Hebrew'],
  ['id', ['Indonesian:in_ID'], 'Indonesian'],
  ['es-MX', ['Spain:spa-ESP', 'Mexico:spa-MEX-f00'], 'Mexico'],
  ['deu', ['German:de-DE'], 'German'],
  ['zh-Hant', ['Cantonese:zh-HK', 'China:zh_CN_#Hans', 'Taiwan:cmn-TW'], 'Taiwan'],
])('for %s, of %j it picks %s', async (language, listed, name) => {
  const voices = listed.map((entry) => voice(...entry.split(':')));
  expect((await heardIn(language, voices))?.voice).toBe(name);
});

test("a side's country counts for more than the device's choice", async () => {
  const voices = [voice('Brazil', 'pt-BR', { default: true }), voice('Portugal', 'pt-PT')];
  expect((await heardIn('pt-PT', voices)).voice).toBe('Portugal');
});

test.each([
  ['der Hund (m.) [pl. Hunde]', 'der Hund'],
  ['to be (am (I), is) late', 'to be late'],
  ['猫（ねこ）', '猫'],
  ['(nothing)', '(nothing)'],
  ['2 × (x + 3)', '2 × (x + 3)'],
])('%s is said as %s', async (text, said) => {
  expect((await heardIn('en', [localVoice], text)).text).toBe(said);
});
