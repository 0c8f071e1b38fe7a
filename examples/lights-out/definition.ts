import * as v from 'valibot';
import type { GameDefinition } from '../../src/kit';
import { shuffled } from '../../src/lib/chance';
import { freshRandom } from '../../src/platform/random';
import { choices, type LightsOut } from './choices';
import { rules } from './rules';
import view from './View.svelte';

const head = v.object({ side: choices.side.schema, presses: v.array(v.number()) });
const entry = v.object({ light: v.number(), time: v.number() });

export default {
  rules,
  stored: { kind: 'lights-game', version: 1, head, entry },
  choices,
  choicesFields: () => import('./Fields.svelte'),
  view,
  deal({ side }) {
    const lights = [...Array(side * side).keys()];
    return { side, presses: shuffled(lights, freshRandom()).slice(0, side) };
  },
} satisfies GameDefinition<LightsOut>;
