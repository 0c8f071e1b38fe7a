import { spawnSync } from 'node:child_process';
import * as media from 'mediabunny';
import { big, join, little, wav } from './build-sounds';
import { silentMp3 } from './silent-mp3.js';

/** What every tag says. */
export const note = 'At home';

const opusHead = join('OpusHead', [1, 1, 0, 0, 0x80, 0xbb, 0, 0, 0, 0, 0]);
const codecs = {
  opus: { codec: 'opus', description: opusHead, frame: 960, silence: [0xf8, 0xff, 0xfe] },
  aac: {
    codec: 'mp4a.40.2',
    description: Uint8Array.of(0x11, 0x88),
    frame: 1024,
    silence: [0, 0xc8, 0, 0x80, 0x23, 0x80],
  },
};

async function write(format, name, decoderConfig, packets) {
  const source = new media.EncodedAudioPacketSource(name);
  const output = new media.Output({ format, target: new media.BufferTarget() });
  output.addAudioTrack(source, { name: note });
  output.setMetadataTags({ artist: note, comment: note });
  await output.start();
  for await (const packet of packets) await source.add(packet, { decoderConfig });
  await output.finalize();
  return new Uint8Array(output.target.buffer);
}

/** Silence, with tags. */
export function packed(format, name, seconds = 1) {
  const { frame, silence, ...config } = codecs[name];
  const duration = frame / 48_000;
  const packets = Array.from(
    { length: Math.ceil(seconds / duration) },
    (_, n) => new media.EncodedPacket(join(silence), 'key', n * duration, duration),
  );
  return write(format, name, { ...config, sampleRate: 48_000, numberOfChannels: 1 }, packets);
}

export async function trackOf(bytes) {
  const source = new media.BufferSource(bytes);
  const [track] = await new media.Input({ source, formats: media.ALL_FORMATS }).getAudioTracks();
  const packets = [];
  for await (const packet of new media.EncodedPacketSink(track).packets()) packets.push(packet);
  return { codec: await track.getCodec(), config: await track.getDecoderConfig(), packets };
}

async function inWebm(bytes) {
  const { codec, config, packets } = await trackOf(bytes);
  return write(new media.WebMOutputFormat(), codec, config, packets);
}

function bySox(type) {
  const tone = ['-n', '-r', '48000', '-b', '16', '--comment', `ARTIST=${note}`, '-t', type, '-'];
  const { status, stdout } = spawnSync('sox', [...tone, 'synth', '1', 'sine', '440']);
  return status === 0 ? new Uint8Array(stdout) : undefined;
}

/** A page for each packet. Their checksums are left blank. */
async function flacInOgg(flac) {
  const { packets } = await trackOf(flac);
  const comments = join(little(4, 0, 1, note.length + 2), `A=${note}`);
  return join(
    ...[
      join('\x7fFLAC', [1, 0, 0, 1], 'fLaC\0', flac.subarray(5, 42)),
      join([0x84], big(3, comments.length), comments),
      ...packets.map(({ data }) => data),
    ].map((packet, n) => {
      const lengths = [...Array(Math.floor(packet.length / 255)).fill(255), packet.length % 255];
      const header = join('OggS', [0, n ? 0 : 2], little(4, 0, 0, 7, n, 0), [lengths.length]);
      return join(header, lengths, packet);
    }),
  );
}

const artist = join('TPE1', big(4, note.length + 1), [0, 0, 0], note);
const id3v2 = join('ID3', [3, 0, 0], big(4, artist.length), artist);
const id3v1 = join('TAG', note.padEnd(125, '\0'));
const apeItem = join(little(4, note.length, 0), 'Artist\0', note);
const ape = join(apeItem, 'APETAGEX', little(4, 2000, apeItem.length + 32, 1, 0, 0, 0));
const chunk = (name, content) =>
  join(name, little(4, content.length), content, content.length % 2 ? [0] : []);

function taggedWav() {
  const plain = wav(Uint8Array.from({ length: 16_000 }, (_, n) => n));
  const list = chunk('LIST', join('INFO', chunk('IART', join(note))));
  const chunks = [chunk('bext', join(note)), plain.subarray(12), list, chunk('id3 ', id3v2)];
  return chunk('RIFF', join('WAVE', ...chunks));
}

/** A second of each kind, by name. Those that need sox are left out without it. */
export async function taggedSounds() {
  const [vorbis, flac] = [bySox('ogg'), bySox('flac')];
  const mp3 = join(id3v2, silentMp3(1), ape, id3v1);
  return Object.entries({
    WAV: taggedWav(),
    MP3: mp3,
    'MP3 in WAV': wav(mp3, { tag: 0x55, rate: 48_000 }),
    AAC: join(await packed(new media.AdtsOutputFormat(), 'aac'), ape, id3v1),
    M4A: await packed(new media.Mp4OutputFormat(), 'aac'),
    'M4A in fragments': await packed(new media.Mp4OutputFormat({ fastStart: 'fragmented' }), 'aac'),
    'Opus in Ogg': await packed(new media.OggOutputFormat(), 'opus'),
    'Opus in WebM': await packed(new media.WebMOutputFormat(), 'opus'),
    'Vorbis in Ogg': vorbis,
    'Vorbis in WebM': vorbis && (await inWebm(vorbis)),
    FLAC: flac,
    'FLAC with ID3': flac && join(id3v2, flac, ape, id3v1),
    'FLAC in Ogg': flac && (await flacInOgg(flac)),
  }).filter(([, bytes]) => bytes);
}
