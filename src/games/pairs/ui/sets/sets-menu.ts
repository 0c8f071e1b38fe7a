import { t } from '../../../../lib/words';
import {
  helpItem,
  menuWritable,
  saveBox,
  screen,
  type Menu,
  type MenuItem,
} from '../../../../wimp';
import { longestSetName } from '../../cardsets/set-names';
import type { SetList } from './set-list.svelte';

export function setsMenu(list: SetList): Menu {
  const { whyNotOne, whyFixed } = list;
  const print: MenuItem = {
    label: t('Print...'),
    help: t('Click to print the selected set as cards to cut up.'),
    shaded: whyNotOne,
    action: () => list.open('print'),
  };
  return {
    title: t('Card sets'),
    items: [
      {
        label: t('New set...'),
        help: t('Click to make a card set in the editor.'),
        action: () => list.create(),
      },
      {
        label: t('Add card set...'),
        help: t('Click to pick pictures and sounds, a word list, a zip, or a RISC OS sprite file.'),
        action: () => list.add(),
      },
      {
        label: t('Add card set folder...'),
        help: t('Click to pick a folder that holds one card set or several.'),
        action: () => list.add(true),
      },
      {
        label: t('Play with it'),
        help: t('Click to start a game with the selected set.'),
        shaded: whyNotOne,
        separated: true,
        action: () => list.play(),
      },
      {
        label: t('Learn it'),
        help: t('Click to play the selected set in short rounds, until you know every pair.'),
        shaded: whyNotOne,
        action: () => list.open('learn'),
      },
      {
        label: t('Edit...'),
        help: t('Click to open the selected set in the editor.'),
        shaded: whyNotOne ?? whyFixed,
        action: () => list.open('editor'),
      },
      {
        label: t('Copy', {}, 'make a second card set'),
        help: t('Click to make a copy of the selected set, which you can change.'),
        shaded: whyNotOne,
        action: () => list.copy(),
      },
      {
        label: t('Rename'),
        help: t('Move the pointer right to give the selected set another name.'),
        shaded: whyNotOne ?? whyFixed,
        submenu: () =>
          menuWritable(t('Name'), {
            help: t('Type the new name, then press Return.'),
            value: list.selected[0]?.name,
            maxLength: longestSetName,
            problemWith: (name) => list.problemWithName(name),
            action: (name) => list.rename(name),
          }),
      },
      {
        label: t('Delete'),
        help: t('Click to delete the selected sets. It asks first.'),
        shaded: whyFixed,
        action: () => list.delete(),
      },
      {
        label: t('Share...'),
        help: t('Click to hand the selected set to other people, by a link or a QR code.'),
        shaded: whyNotOne,
        separated: true,
        action: () => list.open('share'),
      },
      // A phone has no room for one more row, and Print has a button.
      ...(screen.phone ? [] : [print]),
      {
        label: t('Export'),
        help: t('Move the pointer right to save the whole set as one zip, to keep or to send.'),
        shaded: whyNotOne,
        submenu: () => saveBox(list.saving('whole')),
      },
      {
        label: t('Export list'),
        help: t("Move the pointer right to save the set's words as CSV, for a spreadsheet."),
        shaded: whyNotOne,
        submenu: () => saveBox(list.savingList()),
      },
      {
        label: t('Export for RISC OS'),
        help: t('Move the pointer right to save the set for the original Pairs program.'),
        shaded: whyNotOne,
        submenu: () => saveBox(list.saving('riscOs')),
      },
      { ...helpItem(list.session.task), separated: true },
    ],
  };
}
