import { annoyingLevelIds, annoyingLevels } from '../../rules/annoying/annoyances';
import { levels } from '../../rules/levels';
import { describeSize, handlingRules } from '../choices/choices';
import type { Mode } from '../modes/mode';
import { capitalised } from '../speech';
import AnnoyingView from './AnnoyingView.svelte';

export const annoying: Mode = {
  kind: 'annoying',
  content: AnnoyingView,

  setUp(chosen) {
    const { annoyingLevel: level, lies, hiding, popUps, moving } = chosen;
    const tauntsSeen = chosen.tauntsSeen.match(/\d+/g)?.map(Number) ?? [];
    const annoyances = { rates: { lies, hiding, popUps, moving }, tauntsSeen };
    const { size } = levels[annoyingLevels[level]];
    return { kind: 'annoying', level, size, rules: handlingRules(chosen), annoyances };
  },

  menuItems: (table) =>
    annoyingLevelIds.map((annoyingLevel) => ({
      label: capitalised(annoyingLevel),
      help: `Click SELECT to be annoyed on ${describeSize(levels[annoyingLevels[annoyingLevel]].size)}.`,
      radio: true,
      ticked: annoyingLevel === table.choices.current.annoyingLevel,
      action: () => table.playWith({ annoyingLevel }),
    })),
};
