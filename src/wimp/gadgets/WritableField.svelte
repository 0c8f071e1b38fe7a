<script lang="ts">
  import Field from './Field.svelte';
  import type { FieldProps } from './gadget';
  import TextInput from './TextInput.svelte';

  interface Props extends FieldProps {
    value: string;
    width?: number;
    maxLength?: number;
    problem?: string;
  }

  let {
    label,
    caption = label,
    help,
    shaded,
    value = $bindable(),
    width,
    maxLength,
    problem,
    children,
  }: Props = $props();
  const id = $props.id();
</script>

<Field {caption} {help} {shaded} control={id}>
  <TextInput {id} {label} {help} {shaded} {width} {problem} maxlength={maxLength} bind:value />
  {@render children?.()}
</Field>
