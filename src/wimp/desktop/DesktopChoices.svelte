<script lang="ts">
  import { ownNameOf } from '../../lib/language-names';
  import { t } from '../../lib/words';
  import { offeredLanguages } from '../../platform/languages';
  import { Draft } from '../choices/choices.svelte';
  import ChoicesDialogue from '../choices/ChoicesDialogue.svelte';
  import BumpField from '../gadgets/BumpField.svelte';
  import Group from '../gadgets/Group.svelte';
  import NumberField from '../gadgets/NumberField.svelte';
  import Option from '../gadgets/Option.svelte';
  import PopUpField from '../gadgets/PopUpField.svelte';
  import RadioField from '../gadgets/RadioField.svelte';
  import { declaredChoices, desktopChoices } from './choices';

  const draft = new Draft(desktopChoices);
  const { scale, volume } = declaredChoices;

  const languages = $derived([
    { value: '', label: t('As the browser') },
    ...offeredLanguages.map((tag) => ({ value: tag, label: ownNameOf(tag) })),
  ]);

  const mice = $derived([
    {
      value: 2,
      label: t('Two: right is also Menu'),
      help: t('The right button is ADJUST where that means something, and opens a menu elsewhere.'),
    },
    {
      value: 3,
      label: t('Three, as on RISC OS'),
      help: t('The right button is always ADJUST, and only the middle one opens a menu.'),
    },
  ] as const);

  const looks = $derived([
    { value: 'bright', label: t('Bright'), help: t('Green hills, and boards in colour.') },
    { value: 'dark', label: t('Dark'), help: t('The hills by night, and dark windows.') },
    {
      value: '1995',
      label: t('1995'),
      help: t('A stone desktop and a grey board, as plain as the original.'),
    },
  ] as const);

  const backdrops = $derived([
    { value: 'usual', label: t('To suit the look') },
    { value: 'stone', label: t('Stone') },
    { value: 'grey', label: t('Plain grey') },
    { value: 'blue', label: t('Blue slate') },
    { value: 'green', label: t('Green baize') },
    { value: 'sand', label: t('Sand') },
  ] as const);
</script>

<ChoicesDialogue {draft}>
  <Group title={t('Screen')}>
    <PopUpField
      label={t('Language')}
      help={t('The language of the desktop and the games.')}
      options={languages}
      placeholder={t('As the browser')}
      bind:value={draft.values.language}
    />
    <RadioField
      label={t('Look')}
      help={t('The colours of the desktop and the games.')}
      options={looks}
      bind:value={draft.values.look}
    />
    <BumpField
      label={t('Scale')}
      help={t('How large everything on the desktop is drawn, as far as the screen has room.')}
      unit="%"
      min={scale.min}
      max={scale.max}
      step={25}
      bind:value={draft.values.scale}
    />
    <PopUpField
      label={t('Backdrop')}
      help={t('What lies behind the windows.')}
      options={backdrops}
      bind:value={draft.values.backdrop}
    />
    <Option
      label={t('High contrast')}
      help={t(
        'When this is on, windows are plain black and white, and the title of the one with the keys is inverted.',
      )}
      bind:checked={draft.values.highContrast}
    />
  </Group>
  <Group title={t('Mouse')}>
    <RadioField
      label={t('Mouse buttons')}
      caption={t('Buttons')}
      help={t('What the right button does.')}
      options={mice}
      stacked
      bind:value={draft.values.mouseButtons}
    />
    <Option
      label={t('Interactive help')}
      help={t('When this is on, a window explains whatever is under the pointer or has the focus.')}
      bind:checked={draft.values.interactiveHelp}
    />
  </Group>
  <Group title={t('Sound')}>
    <NumberField
      label={t('Volume')}
      help={t('How loud every sound is.')}
      shaded={draft.values.mute ? t('Mute is on.') : undefined}
      unit="%"
      slider
      min={volume.min}
      max={volume.max}
      bind:value={draft.values.volume}
    />
    <Option
      label={t('Mute')}
      help={t('When this is on, nothing makes a sound.')}
      bind:checked={draft.values.mute}
    />
  </Group>
</ChoicesDialogue>
