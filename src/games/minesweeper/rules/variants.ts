import { AnnoyingRules } from './annoying/annoying-rules';
import type { SetUp } from './game';
import { StageRules } from './stages/stage-rules';
import { stages } from './stages/stages';
import type { Variant } from './variant';

export const kinds = ['classic', 'annoying', 'stages'] as const;
export type Kind = (typeof kinds)[number];

/** The one place in the rules that asks which kind a game is. */
export function variantFor(setUp: SetUp): Variant {
  switch (setUp.kind) {
    case 'classic':
      return {};
    case 'annoying':
      return new AnnoyingRules(setUp.annoyances);
    case 'stages':
      return new StageRules(stages[Number(setUp.level) - 1]);
  }
}
