import type { Howl } from 'howler';

type Library = typeof import('howler/dist/howler.core.min.js');
export type SoundSource = string | { bytes: ArrayBuffer; type: string };

/** A sound that started any later would no longer seem to belong to its cause. */
const graceMs = 300;
/** How long past a sound's length to wait for howler to say that it has ended. */
const overrunMs = 500;
const gestures = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

const volumeEvents = new EventTarget();

let volume = 1;
let library: Library | undefined;

/** Sets the volume of every sound, playing or not, from 0 (muted) to 1. */
export function setVolume(level: number): void {
  volume = Math.min(Math.max(level || 0, 0), 1);
  library?.Howler.volume(volume);
  if (volume === 0) volumeEvents.dispatchEvent(new Event('mute'));
}

export function currentVolume(): number {
  return volume;
}

export function onMute(listener: () => void, signal: AbortSignal): void {
  volumeEvents.addEventListener('mute', listener, { signal });
}

async function loadLibrary(): Promise<Library> {
  const loaded = await import('howler/dist/howler.core.min.js');
  if (!library) {
    library = loaded;
    // Left to suspend itself after a silence, howler would look locked from then on.
    loaded.Howler.autoSuspend = false;
    loaded.Howler.volume(volume);
    // howler unlocks only once, but iOS locks audio again after a call or an app switch.
    for (const gesture of gestures) addEventListener(gesture, () => void resume(), true);
  }
  return loaded;
}

/** The context is looked up each time, because the first Howl may replace it. */
function isUnlocked(): boolean {
  return library?.Howler.ctx?.state === 'running';
}

async function resume(): Promise<void> {
  if (!isUnlocked()) await library?.Howler.ctx?.resume().catch(() => {});
}

/** One sound, which may be played many times, even over itself. Unload it to free its memory. */
export class Sound {
  readonly #source: SoundSource;
  /** Gives no Howl if the sound is missing, broken or unloaded: howler does not remember that. */
  #loading?: Promise<Howl | undefined>;
  #release?: () => void;
  #unloaded = false;
  readonly #plays = new Set<{ id?: number; finish: () => void }>();

  /** Starts loading, unless muted, in which case the first audible play does. */
  constructor(source: SoundSource) {
    this.#source = source;
    if (volume > 0) void this.#load();
  }

  /**
   * Resolves when the sound ends or is stopped, or the signal aborts. A sound that cannot start
   * promptly (muted, missing, broken, locked or slow to load) is dropped. Never rejects.
   */
  play(signal?: AbortSignal): Promise<void> {
    if (volume === 0 || this.#unloaded || signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      let howl: Howl | undefined;
      const finish = (): void => {
        if (!this.#plays.delete(play)) return;
        clearTimeout(timer);
        signal?.removeEventListener('abort', finish);
        resolve();
        if (play.id !== undefined) howl?.stop(play.id);
      };
      const play = { id: undefined as number | undefined, finish };
      let timer = setTimeout(finish, graceMs);
      this.#plays.add(play);
      signal?.addEventListener('abort', finish);

      const start = async (): Promise<void> => {
        howl = await this.#load();
        // The gesture that asked for this sound may still be waking the context.
        if (howl && navigator.userActivation?.hasBeenActive !== false) await resume();
        // howler would keep a sound played while locked, and let it out on unlocking.
        if (!howl || !isUnlocked() || !this.#plays.has(play)) return finish();
        clearTimeout(timer);
        timer = setTimeout(finish, howl.duration() * 1000 + overrunMs);
        play.id = howl.play();
      };
      start().catch(finish);
    });
  }

  /** Stops every play of this sound, and drops those that have yet to start. */
  stop(): void {
    for (const play of this.#plays) play.finish();
  }

  /** Stops the sound and frees it for good. */
  unload(): void {
    this.#unloaded = true;
    this.stop();
    this.#release?.();
    this.#release = undefined;
  }

  #load(): Promise<Howl | undefined> {
    return (this.#loading ??= loadLibrary()
      .then((loaded) => (this.#unloaded ? undefined : this.#decode(loaded)))
      .catch(() => void this.unload()));
  }

  #decode({ Howl }: Library): Promise<Howl> {
    const source = this.#source;
    const url =
      typeof source === 'string'
        ? source
        : URL.createObjectURL(new Blob([source.bytes], { type: source.type }));
    const ended = (id: number): void => {
      for (const play of this.#plays) {
        if (play.id !== id) continue;
        play.id = undefined;
        play.finish();
      }
    };
    return new Promise((resolve, reject) => {
      const howl: Howl = new Howl({
        src: [url],
        // The format only decides whether howler tries; the bytes decide the decoding.
        format: ['wav'],
        onload: () => resolve(howl),
        onloaderror: reject,
        onend: ended,
        onstop: ended,
        onplayerror: ended,
      });
      this.#release = () => {
        howl.unload();
        if (url !== source) URL.revokeObjectURL(url);
      };
    });
  }
}
