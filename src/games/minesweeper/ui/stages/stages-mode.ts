import { stages } from '../../rules/stages/stages';
import { handlingRules } from '../choices/choices';
import type { Mode } from '../modes/mode';
import StagesView from './StagesView.svelte';

export const stagesMode: Mode = {
  kind: 'stages',
  content: StagesView,
  firstPage: 'title',

  setUp: (chosen) => ({
    kind: 'stages',
    level: String(chosen.stage),
    size: stages[chosen.stage - 1].size,
    rules: handlingRules(chosen),
  }),

  menuItems: (table) => [
    {
      label: 'Select stage',
      help: 'Click SELECT to choose any of the nine stages.',
      action: () => table.turnTo('select'),
    },
    {
      label: 'How to play',
      help: 'Click SELECT to see what the colours and the special squares mean.',
      action: () => table.turnTo('tutorial'),
    },
  ],
};
