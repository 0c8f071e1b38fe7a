import { tick } from 'svelte';
import { levelIds, levels, mostMines } from '../../rules/levels';
import { chosenRules, describeSize } from '../choices/choices';
import type { Mode } from '../modes/mode';
import type { Table } from '../table.svelte';
import { askForHint, takeBack, toggleOdds, whyNoHelp, whyUndealt } from './ask-for-help';
import ClassicView from './ClassicView.svelte';

export const classic: Mode = {
  kind: 'classic',
  content: ClassicView,
  keyPressed: (table, key) => void (key.toLowerCase() === 'h' && askForHint(table)),

  setUp(chosen) {
    const { level, userWidth: width, userHeight: height, userMines } = chosen;
    const rules = chosenRules(chosen);
    if (level !== 'userDefined') return { kind: 'classic', level, size: levels[level].size, rules };
    // Two tabs can each save a part of the size.
    const mineCount = Math.min(userMines, mostMines({ width, height }, false));
    return { kind: 'classic', size: { width, height, mineCount }, rules };
  },

  menuItems(table) {
    const { level: current, noGuessing } = table.choices.current;
    return [
      ...levelIds.map((level) => ({
        label: levels[level].name,
        help: `Click SELECT to start a game on ${describeSize(levels[level].size)}.`,
        radio: true,
        ticked: level === current,
        action: () => table.playWith({ level }),
      })),
      {
        label: 'User defined...',
        help: 'Click SELECT to choose the size of the field and the number of mines.',
        radio: true,
        ticked: current === 'userDefined',
        action: () => table.task.use(() => openUserDefined(table)),
      },
      {
        label: 'No guessing',
        help: 'Click SELECT to start a game with or without boards that logic alone can finish.',
        ticked: noGuessing,
        action: () => table.playWith({ noGuessing: !noGuessing }),
      },
      {
        label: 'Hint',
        shortcut: 'H',
        help: 'Click SELECT to be shown where to look, and again for the answer.',
        shaded: whyNoHelp(table),
        separated: true,
        action: () => askForHint(table),
      },
      {
        label: 'Show odds',
        help: "Click SELECT to show or hide each covered square's chance of a mine.",
        ticked: table.game.showsOdds,
        shaded: whyNoHelp(table) ?? whyUndealt(table),
        action: () => toggleOdds(table),
      },
      {
        label: 'Take back',
        help: 'Click SELECT to undo the move that lost, and play on.',
        shaded: table.game.progress.phase === 'lost' ? undefined : 'you have not lost.',
        action: () => takeBack(table),
      },
    ];
  },
};

async function openUserDefined(table: Table): Promise<void> {
  table.task.openWindow({
    id: 'user-defined',
    kind: 'dialogue',
    title: 'User defined',
    help: 'Here you choose the size of the field and the number of mines.',
    content: (await import('./UserDefined.svelte')).default,
    props: {
      chosen: () => table.choices.current,
      async onplay(values) {
        // The window takes the focus first, so that the new field gets it.
        await table.playKind('classic');
        await tick();
        if (table.mode.kind === 'classic') table.playWith(values);
      },
    },
  });
}
