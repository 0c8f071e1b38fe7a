<script lang="ts">
  import { untrack } from 'svelte';
  import { plainDigits } from '../../lib/digits';
  import { t } from '../../lib/words';
  import BumpArrows from './BumpArrows.svelte';
  import Field from './Field.svelte';
  import type { FieldProps } from './gadget';
  import { stepped, type Range } from './range';
  import Slider from './Slider.svelte';
  import TextInput from './TextInput.svelte';

  interface Props extends FieldProps, Range {
    value: number;
    unit?: string;
    bumps?: boolean;
    slider?: boolean;
    /** Added to the message for a number that is out of range. */
    reason?: string;
  }

  let {
    label,
    caption = label,
    help,
    shaded,
    value = $bindable(),
    min,
    max,
    step,
    unit,
    bumps,
    slider,
    reason,
    children,
  }: Props = $props();
  const id = $props.id();

  let text = $state(untrack(() => String(value)));

  function parse(typed: string): number | undefined {
    const digits = plainDigits(typed);
    const number = /^\s*\d+\s*$/.test(digits) ? Number(digits) : NaN;
    return number >= min && number <= max ? number : undefined;
  }

  const problem = $derived(
    parse(text) === undefined
      ? t('{label} must be a whole number from {min} to {max}. {reason}', {
          label,
          min,
          max,
          reason: reason ?? '',
        }).trim()
      : undefined,
  );

  function type(typed: string): void {
    text = typed;
    value = parse(typed) ?? value;
  }

  function set(number: number): void {
    type(String(number));
  }

  const outside = $derived(value);
  $effect.pre(() => {
    const shown = outside;
    untrack(() => parse(text) === shown || (text = String(shown)));
  });

  // A number that was out of range may become right when another field moves the range.
  $effect(() => {
    const typed = parse(untrack(() => text));
    untrack(() => typed === undefined || typed === value || (value = typed));
  });
</script>

<Field {caption} {help} {shaded} control={id}>
  <TextInput
    {id}
    {label}
    {help}
    {shaded}
    {problem}
    width={max > 999 ? 56 : 46}
    inputmode="numeric"
    bind:value={() => text, type}
  />
  {#if bumps}
    <BumpArrows
      {label}
      {shaded}
      onbump={(steps) => set(stepped(value, steps, { min, max, step }))}
    />
  {/if}
  {#if unit}<span aria-disabled={shaded ? true : undefined}>{unit}</span>{/if}
  {#if slider}<Slider
      {label}
      {help}
      {shaded}
      {min}
      {max}
      {step}
      bind:value={() => value, set}
    />{/if}
  {@render children?.()}
</Field>
