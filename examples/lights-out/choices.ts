import { numberChoice } from '../../src/wimp';
import type { Lights } from './rules';

export const choices = { side: numberChoice(5, 3, 7) };
export type LightsOut = Lights & { choices: typeof choices };
