<script lang="ts" generics="T">
  import type { Alternative, FieldProps } from './gadget';
  import Field from './Field.svelte';
  import Switch from './Switch.svelte';

  interface Props extends FieldProps {
    options: readonly Alternative<T>[];
    value: T;
    /** One button a line. */
    stacked?: boolean;
  }

  let {
    label,
    caption = label,
    help,
    shaded,
    options,
    value = $bindable(),
    stacked = false,
  }: Props = $props();
  const name = $props.id();
</script>

<Field {caption} {help} {shaded}>
  <div role="radiogroup" aria-label={label} class={{ stacked }}>
    {#each options as option (option.value)}
      <Switch
        type="radio"
        {name}
        label={option.label}
        help={option.help ?? help}
        shaded={shaded ?? option.shaded}
        checked={option.value === value}
        onchange={() => (value = option.value)}
      />
    {/each}
  </div>
</Field>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) 12px;
    padding: 2px 0;
  }
  .stacked {
    flex-direction: column;
  }
</style>
