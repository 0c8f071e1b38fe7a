import { t } from '../../../../lib/words';
import { stages } from '../../rules/stages/stages';
import { handlingRules } from '../../store/choices';
import type { Mode } from '../play/mode';

export const stagesMode: Mode = {
  loadView: () => import('./StagesView.svelte'),
  firstPage: 'title',

  setUp: (chosen) => ({
    kind: 'stages',
    level: String(chosen.stage),
    size: stages[chosen.stage - 1].size,
    rules: handlingRules(chosen),
  }),

  menuItems: ({ session: { own } }) => [
    {
      label: t('Select stage'),
      help: t('Click SELECT to choose any of the nine stages.'),
      action: () => own.pages.turnTo('select'),
    },
    {
      label: t('How to play'),
      help: t('Click SELECT to see what the colours and the special squares mean.'),
      action: () => own.pages.turnTo('tutorial'),
    },
  ],
};
