import { ADTS, BlobSource, FLAC, Input, MP3, MP4, OGG, WEBM } from './media-containers';
import {
  BufferTarget,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  Output,
} from './media-containers';
import {
  AdtsOutputFormat,
  FlacOutputFormat,
  Mp3OutputFormat,
  Mp4OutputFormat,
} from './media-containers';
import { OggOutputFormat, WebMOutputFormat } from './media-containers';
import type { EncodedPacket, InputAudioTrack, InputFormat, OutputFormat } from 'mediabunny';
import { bytesOf, joinBytes } from '../bytes';
import { FileError } from '../file-error';
import { video } from './faults';

const writers = new Map<InputFormat, new () => OutputFormat>([
  [MP3, Mp3OutputFormat],
  [MP4, Mp4OutputFormat],
  [OGG, OggOutputFormat],
  [FLAC, FlacOutputFormat],
  [WEBM, WebMOutputFormat],
  [ADTS, AdtsOutputFormat],
]);

/** Ten seconds of a CD fit in this, even uncompressed. */
const mostUnparsedBytes = 2 * 2 ** 20;

/** No maker's name, no comments, and the bit that ends the header. */
const blankVorbisComments = bytesOf('\x03vorbis\0\0\0\0\0\0\0\0\x01');
const flacStreamInfoEnd = 42;

/** The first `seconds` of a compressed sound, in the same format, or nothing if it has no more. */
export async function cutOpening(sound: Blob, seconds: number): Promise<ArrayBuffer | undefined> {
  try {
    return await repack(sound, (track) => openingPackets(track, seconds));
  } catch (error) {
    if (error instanceof FileError) throw error;
    // The browser may play what cannot be parsed here, such as FLAC in Ogg, even if it is cut short.
    const isLong = sound.size > mostUnparsedBytes;
    return isLong ? await sound.slice(0, mostUnparsedBytes).arrayBuffer() : undefined;
  }
}

/** A new file of the same format, with all of the audio and nothing else. */
export async function copyAudio(sound: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array((await repack(new Blob([sound]), allPackets)) as ArrayBuffer);
}

/** Packets are copied, not decoded, as a page on plain http has no WebCodecs. */
async function repack(
  sound: Blob,
  choose: (track: InputAudioTrack) => Promise<EncodedPacket[] | undefined>,
): Promise<ArrayBuffer | undefined> {
  const input = new Input({ source: new BlobSource(sound), formats: [...writers.keys()] });
  try {
    if (await input.getPrimaryVideoTrack()) throw video();
    const [track] = await input.getAudioTracks();
    if (!(await new EncodedPacketSink(track).getFirstPacket()))
      throw new RangeError('No packet was found.');
    const packets = await choose(track);
    const Writer = writers.get(await input.getFormat()) as new () => OutputFormat;
    return packets && (await writePackets(packets, track, new Writer()));
  } finally {
    input.dispose();
  }
}

/** Their times are kept: one before 0 marks the encoder's lead-in, which is not played. */
async function allPackets(track: InputAudioTrack): Promise<EncodedPacket[]> {
  const packets: EncodedPacket[] = [];
  for await (const packet of new EncodedPacketSink(track).packets()) packets.push(packet);
  return packets;
}

/** Their times start from 0, which a file's need not. */
async function openingPackets(
  track: InputAudioTrack,
  seconds: number,
): Promise<EncodedPacket[] | undefined> {
  const packets: EncodedPacket[] = [];
  let start: number | undefined;
  for await (const packet of new EncodedPacketSink(track).packets()) {
    start ??= packet.timestamp;
    const timestamp = packet.timestamp - start;
    if (timestamp >= seconds) return packets;
    packets.push(packet.clone({ timestamp }));
  }
  return undefined;
}

async function writePackets(
  packets: EncodedPacket[],
  track: InputAudioTrack,
  format: OutputFormat,
): Promise<ArrayBuffer> {
  const [codec, decoderConfig] = await Promise.all([track.getCodec(), track.getDecoderConfig()]);
  if (!codec || !decoderConfig) throw new RangeError('The codec is unknown.');
  decoderConfig.description &&= withoutComments(codec, decoderConfig.description as Uint8Array);
  const source = new EncodedAudioPacketSource(codec);
  const output = new Output({ format, target: new BufferTarget() });
  output.setMetadataTags({ creationTime: null });
  output.addAudioTrack(source);
  await output.start();
  for (const packet of packets) await source.add(packet, { decoderConfig });
  await output.finalize();
  return output.target.buffer as ArrayBuffer;
}

/** Vorbis and FLAC have tags among their own headers, whatever file they are in. */
function withoutComments(codec: string, headers: Uint8Array): Uint8Array {
  if (codec === 'flac')
    return joinBytes([bytesOf('fLaC\x80'), headers.subarray(5, flacStreamInfoEnd)]);
  if (codec !== 'vorbis') return headers;
  // The lengths of the first two headers come first, the second as a sum of bytes that ends below 255.
  const start = headers.findIndex((byte, at) => at > 1 && byte < 255) + 1;
  const comments = start + headers[1];
  const setUp = headers.subarray(2, start).reduce((sum, byte) => sum + byte, comments);
  return joinBytes([
    [2, headers[1], blankVorbisComments.length],
    headers.subarray(start, comments),
    blankVorbisComments,
    headers.subarray(setUp),
  ]);
}
