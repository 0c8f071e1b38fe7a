<script lang="ts">
  import { Option, WritableField } from '../../../../wimp';
  import { pairsChoices } from '../../store/choices';

  interface Props {
    seat: 'First' | 'Second';
    caption: string;
    shaded?: string;
    name: string;
    editable: boolean;
  }

  let { seat, caption, shaded, name = $bindable(), editable = $bindable() }: Props = $props();

  const player = $derived(`${seat.toLowerCase()} player`);
</script>

<WritableField
  label="{seat} player's name"
  {caption}
  help="What the {player} is called, above the board."
  {shaded}
  width={154}
  maxLength={pairsChoices.firstName.maxLength}
  problem={name.trim() ? undefined : `The ${player} needs a name. Type one in.`}
  bind:value={name}
>
  <Option
    label="{seat} name Editable"
    caption="Editable"
    help="When this is on, clicking the {player}'s name above the board edits it."
    {shaded}
    bind:checked={editable}
  />
</WritableField>
