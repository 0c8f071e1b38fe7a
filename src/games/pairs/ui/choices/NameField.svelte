<script lang="ts">
  import { t } from '../../../../lib/words';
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
  label={t("{seat} player's name", { seat })}
  {caption}
  help={t('What the {player} is called, above the board.', { player })}
  {shaded}
  width={154}
  maxLength={pairsChoices.firstName.maxLength}
  problem={name.trim() ? undefined : `The ${player} needs a name. Type one in.`}
  bind:value={name}
>
  <Option
    label={t('{seat} name Editable', { seat })}
    caption={t('Editable')}
    help={t("When this is on, clicking the {player}'s name above the board edits it.", { player })}
    {shaded}
    bind:checked={editable}
  />
</WritableField>
