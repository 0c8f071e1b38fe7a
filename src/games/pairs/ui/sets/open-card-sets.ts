import { menuWritable, saveBox, type Menu } from '../../../../wimp';
import { longestSetName } from '../../cardsets/set-names';
import { reopenDrafts } from '../editor/open-editor';
import type { PairsSession } from '../../store/pairs-types';
import CardSetsWindow from './CardSetsWindow.svelte';
import { SetList } from './set-list.svelte';

export async function openCardSets(session: PairsSession): Promise<void> {
  const list = new SetList(session);
  await session.own.refresh();
  session.task.openWindow({
    id: 'card-sets',
    kind: 'list',
    title: 'Card sets',
    help: 'These are your card sets. Drop pictures, a folder or a zip here to add another.',
    content: CardSetsWindow,
    props: { list },
    menu: () => menuFor(list),
    size: { width: 420, height: 230 },
  });
  await reopenDrafts(session);
}

function menuFor(list: SetList): Menu {
  const { whyNotOne, whyFixed } = list;
  return {
    title: 'Card sets',
    items: [
      {
        label: 'New set...',
        help: 'Click to make a card set in the editor.',
        action: () => list.create(),
      },
      {
        label: 'Add card set...',
        help: 'Click to pick pictures and sounds, a zip, or a RISC OS sprite file.',
        action: () => list.add(),
      },
      {
        label: 'Add card set folder...',
        help: 'Click to pick a folder that holds one card set or several.',
        action: () => list.add(true),
      },
      {
        label: 'Play with it',
        help: 'Click to start a game with the selected set.',
        shaded: whyNotOne,
        separated: true,
        action: () => list.play(),
      },
      {
        label: 'Edit...',
        help: 'Click to open the selected set in the editor.',
        shaded: whyNotOne ?? whyFixed,
        action: () => list.edit(),
      },
      {
        label: 'Copy',
        help: 'Click to make a copy of the selected set, which you can change.',
        shaded: whyNotOne,
        action: () => list.copy(),
      },
      {
        label: 'Rename',
        help: 'Move the pointer right to give the selected set another name.',
        shaded: whyNotOne ?? whyFixed,
        submenu: () =>
          menuWritable('Name', {
            help: 'Type the new name, then press Return.',
            value: list.selected[0]?.name,
            maxLength: longestSetName,
            problemWith: (name) => list.problemWithName(name),
            action: (name) => list.rename(name),
          }),
      },
      {
        label: 'Delete',
        help: 'Click to delete the selected sets. It asks first.',
        shaded: whyFixed,
        action: () => list.delete(),
      },
      {
        label: 'Export',
        help: 'Move the pointer right to save the whole set as one zip, to keep or to send.',
        shaded: whyNotOne,
        separated: true,
        submenu: () => saveBox(list.saving('whole')),
      },
      {
        label: 'Export for RISC OS',
        help: 'Move the pointer right to save the set for the original Pairs program.',
        shaded: whyNotOne,
        submenu: () => saveBox(list.saving('RISC OS')),
      },
    ],
  };
}
