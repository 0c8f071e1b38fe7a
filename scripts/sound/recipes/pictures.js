import { call, curve, rush, slide, tap, wobble } from '../calls.js';
import { cardSounds } from '../cards.js';
import { fade } from '../envelopes.js';
import {
  brass,
  chime,
  flute,
  harp,
  marimba,
  reed,
  series,
  thump,
  tune,
  whistle,
} from '../instruments.js';
import { amplify, delay, mix, samplesIn } from '../signals.js';
import { bell } from '../voices.js';

export { rate } from '../cards.js';

const twice = (gap, sound) => series(gap, sound, sound);
const woof = call(
  0.17,
  [230, 380, 260, 160],
  [
    [350, 750, 380],
    [800, 1300, 800],
  ],
  { breath: 0.9 },
);
const quack = call(
  0.18,
  [250, 280, 200],
  [
    [700, 1150, 950],
    [1500, 1900],
    [2700, 2500],
  ],
  { flutter: 85, depth: 0.4 },
);
const oink = call(
  0.2,
  [110, 190, 260],
  [
    [450, 550, 320],
    [800, 1300, 2200],
  ],
  { flutter: 42, depth: 0.8, breath: 0.6 },
);
const croak = (seconds, pitch) =>
  call(
    seconds,
    [pitch, pitch * 1.3],
    [
      [600, 800],
      [1700, 2100],
    ],
    { flutter: 34, depth: 1 },
  );
const chuff = amplify(rush(0.1, 1400, 700), 3);
const steam = mix(
  whistle(0.36, 587),
  whistle(0.36, 698),
  whistle(0.36, 880),
  rush(0.36, 1800, 1800),
);
const beat = mix(thump(0.22, 130), amplify(tap(0.2, 2200, 0.7), 1.2));
const ring = series(0.04, ...[1180, 1400, 1180, 1400, 1180].map((pitch) => marimba(0.14, pitch)));
const ting = series(0.045, chime(0.1, 2100), chime(0.1, 2100), chime(0.28, 2100));
const bite = (pitch) => series(0.025, tap(0.08, pitch), tap(0.06, pitch * 2), tap(0.15, pitch / 2));
const tick = (pitch) => mix(marimba(0.09, pitch), tap(0.04, pitch * 2));

export default cardSounds('Pictures', {
  Dog: twice(0.26, woof),
  Cat: call(
    0.65,
    [480, 720, 700, 600, 440],
    [
      [500, 1000, 1300, 900, 550],
      [2600, 2200, 1700, 1100],
    ],
  ),
  Duck: twice(0.24, quack),
  Cow: call(
    0.78,
    [115, 150, 160, 150, 110],
    [
      [220, 280, 480, 450, 320],
      [500, 850, 750],
    ],
  ),
  Pig: twice(0.26, oink),
  Sheep: call(
    0.65,
    [290, 330, 310, 285],
    [
      [450, 850, 850, 800, 750],
      [1500, 1750, 1600],
    ],
    { flutter: 10, depth: 0.6 },
  ),
  Frog: series(0.22, croak(0.18, 130), croak(0.13, 190)),
  Bee: call(
    0.62,
    [200, 245, 215, 250, 195],
    [
      [450, 600, 450],
      [2200, 3000, 2200],
    ],
    { flutter: 17, depth: 0.15 },
  ),
  Owl: series(0.26, slide(0.17, 390, 440, 410), slide(0.45, 380, 430, 400, 385, 360)),
  Bird: series(
    0.13,
    slide(0.09, 2200, 3300),
    slide(0.09, 2200, 3300),
    slide(0.2, 3200, 2100, 3000, 2300),
  ),
  Fish: series(0.1, ...[300, 420, 340, 520, 640].map((pitch) => slide(0.08, pitch, pitch * 2.2))),
  Snake: rush(0.55, 3800, 5200, 4800),
  Elephant: call(
    0.62,
    [330, 560, 610, 590, 470],
    [
      [900, 1500, 1200],
      [2000, 2700],
    ],
    { flutter: 38, depth: 0.5, breath: 0.3 },
  ),
  Teddy: series(
    0.19,
    flute(0.16, curve(0.16, 900, 1500, 1350)),
    flute(0.22, curve(0.22, 1400, 1250, 800)),
  ),
  Car: twice(0.22, mix(brass(0.17, 415), brass(0.17, 523))),
  Train: series(0.13, chuff, chuff, amplify(steam, 0.4)),
  Boat: mix(brass(0.65, 110), reed(0.65, 165)),
  Aeroplane: fade(
    mix(
      rush(0.72, 2400, 1700, 600),
      amplify(brass(0.72, wobble(curve(0.72, 170, 165, 115), 28, 0.04)), 0.2),
    ),
    { attack: 0.25, release: 0.3 },
  ),
  Bicycle: twice(0.22, ting),
  Rocket: mix(rush(0.68, 200, 600, 2400), amplify(slide(0.68, 150, 450, 1500), 0.12)),
  Bell: bell(1.8, 660, [1, 2, 2.4, 3, 0.5, 4.1]).slice(0, samplesIn(0.75)),
  Drum: series(0.11, beat, beat, delay(beat, 0.11)),
  Clock: series(0.19, tick(1300), tick(900), tick(1300), tick(900)),
  Telephone: twice(0.36, ring),
  Trumpet: tune(brass, [7, 7, 12, 16], 0.11, 0.3),
  Guitar: tune(harp, [-17, -13, -10, -5, -1, 7], 0.03, 0.55),
  Ball: mix(
    ...[0, 0.21, 0.36, 0.46].map((time, i) =>
      delay(amplify(thump(0.14, 200 + i * 20), 0.75 ** i), time),
    ),
  ),
  Balloon: mix(
    amplify(rush(0.3, 700, 1500), 0.6),
    delay(mix(tap(0.12, 1200, 0.5), thump(0.08, 320)), 0.34),
  ),
  Apple: series(0.24, bite(2000), bite(1500)),
  Umbrella: series(
    0.065,
    ...[1500, 1100, 1900, 1300, 1700, 1000, 2100, 1400].map((pitch) =>
      mix(thump(0.06, pitch), tap(0.06, 3000)),
    ),
  ),
  House: tune(chime, [16, 12], 0.27, 0.46),
  // The opening of "Happy Birthday", whose tune is out of copyright.
  Cake: series(0.13, tune(chime, [19, 19], 0.07, 0.14), tune(chime, [21, 19, 24, 23], 0.13, 0.26)),
});
