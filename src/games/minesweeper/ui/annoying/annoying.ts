import { t } from '../../../../lib/words';
import { annoyingLevelIds, annoyingLevels } from '../../rules/annoying/annoyances';
import { levels } from '../../rules/levels';
import { variantRules } from '../../store/choices';
import { hintItem, noGuessingItem, oddsItem } from '../help/help-items';
import type { Mode } from '../play/mode';
import { playWith } from '../session/session';
import { annoyingLevelName } from '../words/table-titles';

export const annoying: Mode = {
  loadView: () => import('./AnnoyingView.svelte'),
  firstPage: 'game',

  setUp(chosen) {
    const { annoyingLevel: level, lies, hiding, popUps, moving } = chosen;
    const tauntsSeen = chosen.tauntsSeen.match(/\d+/g)?.map(Number) ?? [];
    const annoyances = { rates: { lies, hiding, popUps, moving }, tauntsSeen };
    const { size } = levels[annoyingLevels[level]];
    return { kind: 'annoying', level, size, rules: variantRules(chosen), annoyances };
  },

  menuItems: (shown) => [
    hintItem(shown),
    ...annoyingLevelIds.map((annoyingLevel, n) => ({
      label: annoyingLevelName(annoyingLevel),
      help: t(
        'Click SELECT to be annoyed on {width} by {height} squares with {mineCount, plural, one {# mine} other {# mines}}.',
        { ...levels[annoyingLevels[annoyingLevel]].size },
      ),
      radio: true,
      ticked: annoyingLevel === shown.session.choices.current.annoyingLevel,
      separated: n === 0,
      action: () => playWith(shown.session, { annoyingLevel }),
    })),
    noGuessingItem(shown),
  ],

  gameItems: (shown) => [oddsItem(shown)],
};
