import { t } from '../lib/words';

/** The browser is not recording, for a reason that is fit to show. */
export class RecordingError extends Error {}

export interface Samples {
  rate: number;
  channels: Float32Array[];
}

/** Enough for a voice, and a rate that RISC OS can play. */
const rate = 22_050;

export function whyCannotRecord(): string | undefined {
  if (!isSecureContext) return t('A browser records only on an https address, or on localhost.');
  return 'MediaRecorder' in window && navigator.mediaDevices
    ? undefined
    : t('This browser cannot record.');
}

/** Records from when `onstart` is called until `stop` aborts, and then lets the microphone go. */
export async function record(stop: AbortSignal, onstart: () => void): Promise<Samples | undefined> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(refusal);
  try {
    if (stop.aborted) return undefined;
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    recorder.onstart = onstart;
    stop.addEventListener('abort', () => recorder.stop());
    recorder.start();
    await new Promise((stopped) => (recorder.onstop = stopped));
    return await decodeSound(await new Blob(parts).arrayBuffer());
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

function refusal({ name }: Error): never {
  throw new RecordingError(
    name === 'NotAllowedError'
      ? t(
          "The browser was not allowed to use the microphone. Allow it in this site's settings, then try again.",
        )
      : t('No microphone could be used. Check that one is connected and free, then try again.'),
  );
}

/** A sound's samples, or nothing if this browser cannot play it. */
export async function decodeSound(bytes: ArrayBuffer): Promise<Samples | undefined> {
  // Decoding takes the bytes away, so it gets a copy.
  const decoding = new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes.slice(0));
  const sound = await decoding.catch(() => undefined);
  if (!sound) return undefined;
  const channels = Array.from({ length: sound.numberOfChannels }, (_, n) =>
    sound.getChannelData(n),
  );
  return { rate, channels };
}
