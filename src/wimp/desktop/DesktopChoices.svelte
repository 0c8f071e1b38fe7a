<script lang="ts">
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

  const mice = [
    {
      value: 2,
      label: 'Two: right is also Menu',
      help: 'The right button is ADJUST where that means something, and opens a menu elsewhere.',
    },
    {
      value: 3,
      label: 'Three, as on RISC OS',
      help: 'The right button is always ADJUST, and only the middle one opens a menu.',
    },
  ] as const;

  const backdrops = [
    { value: 'stone', label: 'Stone' },
    { value: 'grey', label: 'Plain grey' },
    { value: 'blue', label: 'Blue slate' },
    { value: 'green', label: 'Green baize' },
    { value: 'sand', label: 'Sand' },
  ] as const;
</script>

<ChoicesDialogue {draft}>
  <Group title="Screen">
    <BumpField
      label="Scale"
      help="How large everything on the desktop is drawn, as far as the screen has room."
      unit="%"
      min={scale.min}
      max={scale.max}
      step={25}
      bind:value={draft.values.scale}
    />
    <PopUpField
      label="Backdrop"
      help="What lies behind the windows."
      options={backdrops}
      bind:value={draft.values.backdrop}
    />
    <Option
      label="High contrast"
      help="When this is on, windows are black on plain white, and the title of the one with the keys is inverted."
      bind:checked={draft.values.highContrast}
    />
  </Group>
  <Group title="Mouse">
    <RadioField
      label="Mouse buttons"
      caption="Buttons"
      help="What the right button does."
      options={mice}
      stacked
      bind:value={draft.values.mouseButtons}
    />
    <Option
      label="Interactive help"
      help="When this is on, a window explains whatever is under the pointer or has the focus."
      bind:checked={draft.values.interactiveHelp}
    />
  </Group>
  <Group title="Sound">
    <NumberField
      label="Volume"
      help="How loud every sound is."
      shaded={draft.values.mute ? 'Mute is on.' : undefined}
      unit="%"
      slider
      min={volume.min}
      max={volume.max}
      bind:value={draft.values.volume}
    />
    <Option
      label="Mute"
      help="When this is on, nothing makes a sound."
      bind:checked={draft.values.mute}
    />
  </Group>
</ChoicesDialogue>
