<!-- One of the usual dividers, or any that the player types. -->
<script lang="ts" generics="Usual extends Exclude<SideDivider | RowDivider, OtherDivider>">
  import { t } from '../../../../lib/words';
  import { PopUpField, WritableField } from '../../../../wimp';
  import {
    dividerName,
    type OtherDivider,
    type RowDivider,
    type SideDivider,
  } from '../../cardsets/word-lists/dividers';

  interface Props {
    label: string;
    otherLabel: string;
    usual: readonly Usual[];
    /** None while the file's own word is taken for it. */
    value?: Usual | OtherDivider;
    onchoose: (divider: Usual | OtherDivider) => void;
  }

  const { label, otherLabel, usual, value, onchoose }: Props = $props();
  const help = $derived(t('This chooses how the list is read. Its first pairs are shown below.'));
  const other = $derived(typeof value === 'object' ? value : { text: '' });
  const options: { value: Props['value']; label: string }[] = $derived([
    ...usual.map((divider) => ({ value: divider, label: dividerName(divider) })),
    { value: other, label: t('Something else') },
  ]);
</script>

<PopUpField
  {label}
  {help}
  {options}
  width={200}
  placeholder={t('As the file says')}
  bind:value={() => value, (chosen) => chosen && onchoose(chosen)}
/>
{#if typeof value === 'object'}
  <WritableField
    label={otherLabel}
    {help}
    width={80}
    maxLength={20}
    bind:value={() => other.text, (text) => onchoose({ text })}
  />
{/if}
