import { AnnoyingRules } from './annoying/annoying-rules';
import type { SetUp } from './game';
import { playFrom, type Play, type Recording } from './play';
import { StageRules } from './stages/stage-rules';
import { stages } from './stages/stages';
import type { Variant } from './variant';

/** The one place in the rules that asks which kind a game is. Classic loads without it. */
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

export function playOf(recording: Recording): Play {
  return playFrom(recording, variantFor(recording.setUp));
}
