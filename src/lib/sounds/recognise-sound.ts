import { textAt } from './bytes';
import { supportedFormats } from './formats';
import { mpegFormat } from './mpeg-frames';

const headLength = 1024;

/** Matched against the head as Latin-1. The first match wins. */
const signatures: [RegExp, string][] = [
  [/^RIFF.{4}WAVE/s, 'WAV'],
  [/^FORM.{4}AIF[FC]/s, 'AIFF'],
  [/^\.snd\0/, 'AU'],
  [/^ARMovie\n/, 'ARMovie'],
  [/^\xc5\xc6\xcb\xc3/, 'AudioWorks'],
  [/^ID3[^ -\xff]\0/, 'MP3'],
  [/^fLaC/, 'FLAC'],
  // eslint-disable-next-line player/no-bare-words -- a format's name
  [/^OggS.{24}Speex/s, 'Ogg Speex'],
  [/^OggS(?!.*\x80theora)/s, 'Ogg'],
  [/^.{4}ftypM4[AB] /s, 'M4A'],
  // Videos share these brands, but name a video codec or track.
  [/^.{4}ftyp(?:mp4[12]|iso[m2-6]|3g[p2].|dash)(?!.*(?:avc1|hvc1|hdlr.{8}vide))/s, 'M4A'],
  [/^.E\xdf\xa3(?!.*V_(?:VP|AV1|MPEG)).{0,64}webm/s, 'WebM'],
  [/^.E\xdf\xa3(?!.*V_(?:VP|AV1|MPEG)).*matroska.*A_[A-Z]{3}/s, 'Matroska'],
  [/^FORM.{4}(?:8SVX|16SV)/s, 'Amiga 8SVX'],
  // eslint-disable-next-line player/no-bare-words -- a format's name
  [/^Creative Voice File/, 'Creative VOC'],
  [/^ALawSoundFile/, 'Psion'],
  [/^(?:MThd\0|RIFF.{4}RMID)/s, 'MIDI'],
  [/^#!AMR/, 'AMR'],
  // The second GUID marks a video stream.
  [/^0&\xb2u\x8ef\xcf(?!.*\xc0\xef.\xbcM\[\xcf)/s, 'WMA'],
  [/^caff\0/, 'CAF'],
  [/^RIFX.{4}WAVE/s, 'big-endian WAV'],
  [/^RF64.{4}WAVE/s, 'RF64'],
  [/^wvpk/, 'WavPack'],
  [/^\.ra\xfd/, 'RealAudio'],
];

/** These have no signature. */
const formatsByFileType = new Map<number | undefined, string>([
  [0xd3c, 'Armadeus'],
  [0x108, 'DataVox'],
]);

/** What sound a file is, from its first 1024 bytes and, failing those, its RISC OS type. */
export function recogniseSound(
  head: Uint8Array,
  fileType?: number,
): { format: string; supported: boolean } | undefined {
  const text = textAt(head, 0, headLength);
  const format =
    signatures.find(([signature]) => signature.test(text))?.[1] ??
    formatsByFileType.get(fileType) ??
    mpegFormat(head.subarray(0, headLength));
  return format === undefined ? undefined : { format, supported: supportedFormats.has(format) };
}
