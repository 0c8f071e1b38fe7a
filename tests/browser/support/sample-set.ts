import { readFileSync } from 'node:fs';
import { tone } from './card-sets';
import { zipOf } from '../../support/zips';

export const samplePicture = (number) =>
  readFileSync(new URL(`../../../cardsets/Shapes/${number}.svg`, import.meta.url));

/** A set called Fruit, of three pictures, one of which has a sound. */
export const sampleZip = (more = {}) =>
  zipOf({
    'Fruit/apple.svg': samplePicture(0),
    'Fruit/apple.wav': tone(1),
    'Fruit/lemon.svg': samplePicture(1),
    'Fruit/pear.svg': samplePicture(2),
    ...more,
  });
