import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { tone } from './card-sets';

export const samplePicture = (number) =>
  readFileSync(new URL(`../../../cardsets/Shapes/${number}.svg`, import.meta.url));

/** A set called Fruit, of three pictures, one of which has a sound. */
export const sampleZip = (more = {}) =>
  zipSync({
    'Fruit/apple.svg': samplePicture(0),
    'Fruit/apple.wav': tone(1),
    'Fruit/lemon.svg': samplePicture(1),
    'Fruit/pear.svg': samplePicture(2),
    ...more,
  });
