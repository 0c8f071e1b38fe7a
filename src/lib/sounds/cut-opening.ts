import { ADTS, BlobSource, FLAC, Input, MP3, MP4, OGG, WEBM } from 'mediabunny';
import { BufferTarget, EncodedAudioPacketSource, EncodedPacketSink, Output } from 'mediabunny';
import { AdtsOutputFormat, FlacOutputFormat, Mp3OutputFormat, Mp4OutputFormat } from 'mediabunny';
import { OggOutputFormat, WebMOutputFormat } from 'mediabunny';
import type { EncodedPacket, InputAudioTrack, InputFormat, OutputFormat } from 'mediabunny';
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

/**
 * The first `seconds` of a compressed sound, as a file of the same format, or nothing if it has no
 * more. Packets are copied, not decoded, as a page on plain http has no WebCodecs.
 */
export async function cutOpening(sound: Blob, seconds: number): Promise<ArrayBuffer | undefined> {
  const input = new Input({ source: new BlobSource(sound), formats: [...writers.keys()] });
  try {
    if (await input.getPrimaryVideoTrack()) throw video();
    const [track] = await input.getAudioTracks();
    const packets = await openingPackets(track, seconds);
    const Writer = writers.get(await input.getFormat()) as new () => OutputFormat;
    return packets && (await writePackets(packets, track, new Writer()));
  } catch (error) {
    if (error instanceof FileError) throw error;
    // The browser may play what cannot be parsed here, such as FLAC in Ogg, even if it is cut short.
    const isLong = sound.size > mostUnparsedBytes;
    return isLong ? await sound.slice(0, mostUnparsedBytes).arrayBuffer() : undefined;
  } finally {
    input.dispose();
  }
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
  if (packets.length === 0) throw new RangeError('No packet was found.');
  return undefined;
}

async function writePackets(
  packets: EncodedPacket[],
  track: InputAudioTrack,
  format: OutputFormat,
): Promise<ArrayBuffer> {
  const [codec, decoderConfig] = await Promise.all([track.getCodec(), track.getDecoderConfig()]);
  if (!codec || !decoderConfig) throw new RangeError('The codec is unknown.');
  const source = new EncodedAudioPacketSource(codec);
  const output = new Output({ format, target: new BufferTarget() });
  output.addAudioTrack(source);
  await output.start();
  for (const packet of packets) await source.add(packet, { decoderConfig });
  await output.finalize();
  return output.target.buffer as ArrayBuffer;
}
