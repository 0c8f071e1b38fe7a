import * as v from 'valibot';
import type { GameDefinition } from '../../src/kit';
import { shuffled } from '../../src/lib/chance';
import { freshRandom } from '../../src/platform/random';
import { choices, type LightsOut } from './choices';
import { rules } from './rules';
import View from './View.svelte';

const setUp = v.object({ side: choices.side.schema, presses: v.array(v.number()) });
const move = v.object({ light: v.number(), time: v.number() });

export default {
  rules,
  saved: { setUp, move },
  choices,
  choicesFields: () => import('./Fields.svelte'),
  view: () => View,
  deal({ side }) {
    const lights = [...Array(side * side).keys()];
    return { setUp: { side, presses: shuffled(lights, freshRandom()).slice(0, side) }, moves: [] };
  },
} satisfies GameDefinition<LightsOut>;
