import { expect, test } from 'vitest';
import { recogniseSound } from '../../../src/lib/sounds/recognise-sound';
import { join, mp4, ogg } from './build-sounds';

const frames = (header, length) => join(header.padEnd(length, '\0').repeat(3));

test.each([
  ['MP3', true, frames('\xff\xfb\x90', 417)],
  ['MP3', true, frames('\xff\xf3\x82', 209)],
  ['MP3', true, frames('\xff\xe3\x18', 72)],
  ['AAC', true, frames('\xff\xf1\x50\x80\x02\x1f', 16)],
  ...['M4A ', 'mp42', 'isom', '3gp4'].map((brand) => ['M4A', true, mp4(brand)]),
  ['MP2', false, frames('\xff\xfd\x80', 417)],
  ['Amiga 8SVX', false, 'FORM\0\0\0\n8SVX'],
  ['Psion', false, 'ALawSoundFile**'],
  ['MIDI', false, 'MThd\0\0\0\x06'],
  ['AMR', false, '#!AMR\n'],
  ['WMA', false, '0&\xb2u\x8ef\xcf\x11'],
  ['CAF', false, 'caff\0\x01'],
])('%s is recognised by its content', (format, supported, head) => {
  expect(recogniseSound(join(head).subarray(0, 1024))).toEqual({ format, supported });
});

test.each([
  ['an empty file', ''],
  ['UTF-16 text', '\xff\xfeH\0e\0l\0l\0o\0'],
  ['a JPEG', '\xff\xd8\xff\xe0\0\x10JFIF'],
  ['a WebP', 'RIFF\0\0\0\0WEBP'],
  ['a lone MP3 header', '\xff\xfb\x90'.padEnd(1024)],
  ...['heic', 'avif', 'qt  ', 'M4V '].map((brand) => [brand, mp4(brand)]),
  ['an MP4 video', mp4('isom', 'vide')],
  ['an Ogg video', ogg('\x80theora')],
  ['a WebM video', '\x1aE\xdf\xa3 webm V_VP9'],
])('%s is not a sound', (_, head) => {
  expect(recogniseSound(join(head))).toBeUndefined();
});

test('the file type counts only where the content says nothing', () => {
  expect(recogniseSound(join('abc'), 0xd3c)).toEqual({ format: 'Armadeus', supported: true });
  expect(recogniseSound(join('abc'), 0x108)).toEqual({ format: 'DataVox', supported: false });
  expect(recogniseSound(join('fLaC'), 0xd3c).format).toBe('FLAC');
});
