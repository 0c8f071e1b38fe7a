import { resolveObjectURL } from 'node:buffer';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const loadMs = 50;
const lengthMs = 1000;
let Sound, setVolume, Howler, howls, heard, imports, allowed, page;

/** Like a browser's: resuming waits for as long as audio is not allowed. */
function audioContext() {
  const waiting = [];
  return {
    state: allowed ? 'running' : 'suspended',
    async resume() {
      if (!allowed) return new Promise((resolve) => waiting.push(resolve));
      await Promise.resolve();
      this.state = 'running';
      for (const wake of waiting.splice(0)) wake();
      for (const howl of howls) howl.flush();
    },
  };
}

/** Has howler's awkward habits. A source's name says how it loads and ends. */
class Howl {
  queued = [];
  playing = new Map();
  lastId = 0;
  constructor(options) {
    this.options = options;
    this.url = options.src[0];
    if (howls.push(this) === 1) Howler.ctx = audioContext();
    if (this.url.startsWith('blob:') && options.format?.[0] !== 'wav') options.onloaderror();
    else if (this.url === 'broken') setTimeout(options.onloaderror, loadMs);
    else if (this.url !== 'stalled') {
      setTimeout(() => this.load(), this.url === 'slow' ? 2000 : loadMs);
    }
  }
  load() {
    this.loaded = true;
    this.options.onload();
    this.flush();
  }
  flush() {
    if (!this.loaded || Howler.ctx.state !== 'running') return;
    for (const id of this.queued.splice(0)) {
      heard.push(this.url);
      const end = () => this.finish(id, this.options.onend);
      this.playing.set(id, this.url === 'endless' ? undefined : setTimeout(end, lengthMs));
    }
  }
  finish(id, report) {
    clearTimeout(this.playing.get(id));
    if (this.playing.delete(id)) report(id);
  }
  play() {
    this.queued.push(++this.lastId);
    this.flush();
    return this.lastId;
  }
  stop(id) {
    this.finish(id, this.options.onstop);
  }
  unload() {
    this.unloaded = true;
  }
  duration() {
    return lengthMs / 1000;
  }
}

beforeEach(async () => {
  [howls, heard, imports, allowed, page] = [[], [], 0, true, new EventTarget()];
  Howler = { autoSuspend: true, ctx: { state: 'closed' }, volume: vi.fn() };
  vi.resetModules();
  vi.doMock('howler/dist/howler.core.min.js', () => (imports++, { Howl, Howler }));
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('navigator', {});
  ({ Sound, setVolume } = await import('../../src/platform/sound'));
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

async function loading(source) {
  const sound = new Sound(source);
  await vi.dynamicImportSettled();
  return sound;
}

function play(sound, signal?) {
  const over = vi.fn();
  sound.play(signal).then(over);
  return () => over.mock.calls.length > 0;
}

test('a sound plays once loaded, is over when it ends, and leaves no timer', async () => {
  const isOver = play(await loading('good'));
  await pass(loadMs + lengthMs - 1);
  expect([heard, isOver()]).toEqual([['good'], false]);
  await pass(1);
  expect([isOver(), vi.getTimerCount(), Howler.autoSuspend]).toEqual([true, 0, false]);
});

test('muted, howler is not loaded; the volume applies before and after it is', async () => {
  setVolume(0);
  const sound = await loading('good');
  await sound.play();
  expect(imports).toBe(0);
  setVolume(0.4);
  play(sound);
  await vi.dynamicImportSettled();
  await pass(loadMs);
  setVolume(7);
  setVolume(NaN);
  expect([heard, Howler.volume.mock.calls]).toEqual([['good'], [[0.4], [1], [0]]]);
});

test('a broken sound is over at once, every time', async () => {
  const sound = await loading('broken');
  await pass(loadMs);
  await sound.play();
  await sound.play();
  expect([heard, howls.length, vi.getTimerCount()]).toEqual([[], 1, 0]);
});

test.each(['slow', 'stalled'])('a %s sound is dropped, not played late', async (name) => {
  const isOver = play(await loading(name));
  await pass(300);
  expect(isOver()).toBe(true);
  await pass(5000);
  expect(heard).toEqual([]);
});

test('a sound whose end is never reported is still over', async () => {
  const isOver = play(await loading('endless'));
  await pass(loadMs + lengthMs + 500);
  expect(isOver()).toBe(true);
});

test.each([undefined, { hasBeenActive: false }])(
  'a sound played while locked is not heard on unlocking (activation %o)',
  async (userActivation) => {
    vi.stubGlobal('navigator', { userActivation });
    allowed = false;
    const isOver = play(await loading('good'));
    await pass(userActivation ? loadMs : 300);
    expect(isOver()).toBe(true);
    allowed = true;
    page.dispatchEvent(new Event('pointerup'));
    await pass(lengthMs);
    expect([Howler.ctx.state, heard]).toEqual(['running', []]);
  },
);

test.each(['pointerup', 'touchend', 'keydown'])('every %s resumes audio', async (gesture) => {
  await loading('good');
  for (const state of ['suspended', 'interrupted']) {
    Howler.ctx.state = state;
    page.dispatchEvent(new Event(gesture));
    await pass(0);
    expect(Howler.ctx.state).toBe('running');
  }
});

test('aborting ends only its own play, and stopping ends them all', async () => {
  const sound = await loading('good');
  const game = new AbortController();
  const [first, second] = [play(sound, game.signal), play(sound)];
  await pass(loadMs);
  game.abort();
  await sound.play(game.signal);
  expect([first(), second(), howls[0].playing.size]).toEqual([true, false, 1]);
  sound.stop();
  await pass(0);
  expect([second(), howls[0].playing.size, vi.getTimerCount()]).toEqual([true, 0, 0]);
});

test.each(['stop', 'unload'])('%s during loading drops the play', async (action) => {
  const sound = await loading('good');
  const over = sound.play();
  sound[action]();
  await over;
  await pass(lengthMs);
  expect(heard).toEqual([]);
});

test('bytes of any type play, and unloading frees them', async () => {
  const sound = await loading({ bytes: new ArrayBuffer(8), type: 'audio/AIFF' });
  const isOver = play(sound);
  await pass(loadMs);
  expect(resolveObjectURL(heard[0]).size).toBe(8);
  sound.unload();
  await sound.play();
  expect([isOver(), howls[0].unloaded, heard.length]).toEqual([true, true, 1]);
  expect(resolveObjectURL(heard[0])).toBeUndefined();
});
