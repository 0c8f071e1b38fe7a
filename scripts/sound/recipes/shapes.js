// Where it can, a sound traces its shape: the triangle goes up and down, and the steps climb.
import { curve, rush, slide, tap, wobble } from '../calls.js';
import { cardSounds } from '../cards.js';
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
import { amplify, delay, mix } from '../signals.js';

export { rate } from '../cards.js';

export default cardSounds('Shapes', {
  Circle: slide(0.42, 400, 560, 620, 560, 400),
  Square: tune(reed, [0, 0, 0, 0], 0.11, 0.11),
  Triangle: tune(chime, [24, 31, 24]),
  Star: tune(chime, [12, 12, 19, 19], 0.11),
  Heart: series(0.18, thump(0.2, 130), thump(0.24, 165)),
  Diamond: mix(chime(0.4, 2093), chime(0.4, 2637)),
  Moon: tune(flute, [7, 4], 0.2, 0.3),
  Cross: mix(slide(0.38, 350, 900), slide(0.38, 900, 350)),
  Arrow: mix(rush(0.24, 900, 3200), delay(thump(0.16, 240), 0.22)),
  Lightning: mix(tap(0.5, 500, 0.6), amplify(slide(0.16, 2400, 900, 1400, 200), 0.25)),
  Cloud: rush(0.5, 450, 900, 500),
  Flower: tune(harp, [7, 11, 14, 19], 0.07),
  Spiral: whistle(0.52, wobble(curve(0.52, 350, 1200), 11, 0.15)),
  Rainbow: tune(harp, [0, 4, 7, 12, 7, 4, 0], 0.055, 0.22),
  Crown: tune(brass, [0, 5, 9]),
  Hourglass: tune(marimba, [28, 24, 21, 19, 16, 12], 0.06, 0.16),
  Ring: mix(chime(0.45, 880), chime(0.45, 889)),
  Hexagon: tune(marimba, [7, 12, 7, 12, 7, 12], 0.07, 0.15),
  Raindrop: series(0.17, slide(0.09, 600, 1600), slide(0.1, 800, 2000)),
  Sun: mix(flute(0.42, 523), flute(0.42, 659), flute(0.42, 784)),
  Zigzag: reed(0.42, curve(0.42, 330, 600, 330, 600, 330, 600)),
  Cube: tune(marimba, [-3, -3, -3], 0.11, 0.2),
  Snowflake: tune(chime, [36, 31, 33, 28, 31], 0.06, 0.22),
  Bell: tune(chime, [17, 10], 0.18, 0.38),
  Cylinder: mix(flute(0.36, 196), rush(0.36, 590, 590)),
  Jigsaw: series(0.1, marimba(0.07, 1000), marimba(0.07, 750), harp(0.22, 587)),
  Oval: flute(0.44, curve(0.44, 380, 270, 250, 270, 380)),
  Steps: tune(reed, [5, 7, 9, 10], 0.1, 0.16),
  Shield: mix(chime(0.42, 233), chime(0.42, 349), tap(0.08, 2000)),
  Flag: amplify(rush(0.45, 1100, 1600), wobble(1, 13, 0.9)),
  'Music note': tune(whistle, [16, 19, 14], 0.12, 0.22),
  Clover: tune(harp, [14, 9, 17], 0.11),
});
