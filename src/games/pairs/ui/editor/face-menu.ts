import { t } from '../../../../lib/words';
import type { Menu, MenuItem } from '../../../../wimp';
import type { Editing } from './editing.svelte';
import type { Place } from './set-draft.svelte';

export function faceMenu(editing: Editing, place: Place): Menu {
  const { draft } = editing;
  const face = draft.faceAt(place);
  const picture = face && 'picture' in face ? face.picture : undefined;
  const second: Place = { ...place, side: 'second' };
  const pairing: MenuItem[] = draft.faceAt(second)
    ? [
        {
          label: t('Remove this face'),
          help: t('Click to make both cards of this pair show its other face.'),
          action: () => draft.removeFace(place),
        },
      ]
    : [
        {
          label: t('Match with text'),
          help: t(
            'Click to give this pair a word or a sum as its second face. Its two cards will then differ, and match only each other.',
          ),
          action: () => editing.makeText(second),
        },
        {
          label: t('Match with picture...'),
          help: t(
            'Click to give this pair another picture as its second face. Its two cards will then differ, and match only each other.',
          ),
          action: () => editing.pick('pictures', second),
        },
      ];
  const items: MenuItem[] = [
    {
      label: picture ? t('Replace picture...') : t('Use a picture...'),
      help: t('Click to pick a picture for this card.'),
      action: () => editing.pick('pictures', place),
    },
    {
      label: t('Use text'),
      help: t("Click to show this card's name in place of its picture."),
      shaded: picture ? undefined : t('This card is text already.'),
      action: () => editing.makeText(place),
    },
    {
      label: t('Use as the back'),
      help: t('Click to put this picture on the back of every card.'),
      shaded: picture ? undefined : t('This card has no picture.'),
      action: () => draft.change({ back: picture }),
    },
    {
      label: t('Attach sound...'),
      help: t('Click to pick a sound file for this card.'),
      separated: true,
      action: () => editing.pick('sound', place),
    },
    {
      label: t('Remove sound'),
      help: t('Click to make this card silent.'),
      shaded: face?.sound ? undefined : t('This card has no sound.'),
      action: () => draft.update(place, { sound: undefined }),
    },
    ...pairing.with(0, { ...pairing[0], separated: true }),
    {
      label: t('Remove card'),
      help: t('Click to take this pair out of the set.'),
      action: () => draft.removePair(place.key),
    },
  ];
  return { title: t('Card'), items };
}
