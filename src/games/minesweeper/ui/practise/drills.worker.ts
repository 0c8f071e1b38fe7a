import { expose } from 'comlink';
import { freshRandom } from '../../../../platform/random';
import { drillsFrom } from '../../solver/drills/from-game';
import { generateDrill } from '../../solver/drills/generate';
import type { PatternId } from '../../solver/patterns/patterns';

const drillMaker = {
  drillsFrom,
  generate: (patterns: PatternId[]) => patterns.map((id) => generateDrill(id, freshRandom())),
};

export type DrillMaker = typeof drillMaker;
expose(drillMaker);
