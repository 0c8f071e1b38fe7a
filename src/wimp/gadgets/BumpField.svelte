<script lang="ts">
  import BumpArrows from './BumpArrows.svelte';
  import Display from './Display.svelte';
  import Field from './Field.svelte';
  import { helpFor, type FieldProps } from './gadget';
  import { stepped, steppedByKey, type Range } from './range';

  interface Props extends FieldProps, Range {
    value: number;
    unit?: string;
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
    children,
  }: Props = $props();

  function keyPressed(event: KeyboardEvent): void {
    if (!shaded) value = steppedByKey(event, value, { min, max, step });
  }
</script>

<Field {caption} {help} {shaded}>
  <Display
    {value}
    width={46}
    role="spinbutton"
    tabindex={0}
    aria-label={label}
    aria-valuenow={value}
    aria-valuemin={min}
    aria-valuemax={max}
    {...helpFor({ help, shaded })}
    onkeydown={keyPressed}
  />
  <BumpArrows
    {label}
    {shaded}
    onbump={(steps) => (value = stepped(value, steps, { min, max, step }))}
  />
  {#if unit}<span>{unit}</span>{/if}
  {@render children?.()}
</Field>
