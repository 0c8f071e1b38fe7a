// Each file in recipes/ exports by default an object of signals, keyed by their paths in the project.
// It also exports `rate` if it has resampled them.
import { execFileSync } from 'node:child_process';
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { findProgram } from '../find-program.js';
import { sampleRate } from './signals.js';

const project = join(import.meta.dirname, '../..');
const recipes = await readdir(join(import.meta.dirname, 'recipes'));

const encodings = {
  // For what answers a click: lossless, so it starts on its first sample in any browser.
  '.flac': '-compression_level 8 -metadata_header_padding 0 -bitexact',
  // For cards, which are too noisy for FLAC to shrink. The header tells a decoder how much silence
  // the encoder put first. At this rate, one that ignores it is only 35 ms late. A sharp start
  // is smeared backwards, so it gets 12 ms of room, or it would click.
  '.mp3': '-af adelay=12 -c:a libmp3lame -ar 32000 -b:a 40k -id3v2_version 0',
};

/** Full scale is 32767 either way, so that no peak is clipped. */
function withinFullScale(sample, place) {
  if (Math.abs(sample) <= 1) return Math.round(sample * 32767);
  throw new Error(`Sample ${place} is ${sample}, not from -1 to 1. Normalise the sound.`);
}

const ffmpeg = findProgram('ffmpeg');
if (!ffmpeg) throw new Error('The sounds are encoded by FFmpeg. Install it, then try again.');

for (const recipe of recipes.filter((name) => name.endsWith('.js')).sort()) {
  const { default: sounds, rate = sampleRate } = await import(`./recipes/${recipe}`);
  for (const [path, samples] of Object.entries(sounds)) {
    console.log(path);
    await mkdir(dirname(join(project, path)), { recursive: true });
    const options = `-v error -y -f s16le -ar ${rate} -ac 1 -i - ${encodings[extname(path)]}`;
    execFileSync(ffmpeg, [...options.split(' '), join(project, path)], {
      input: Int16Array.from(samples, withinFullScale),
    });
  }
}
