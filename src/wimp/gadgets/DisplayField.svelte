<script lang="ts">
  import Display from './Display.svelte';
  import Field from './Field.svelte';
  import type { FieldProps } from './gadget';

  interface Props extends FieldProps {
    value: string | number;
    width?: number;
  }

  const { label, caption = label, help, shaded, value, width, children }: Props = $props();
</script>

<Field {caption} {help} {shaded}>
  <Display role="group" aria-label={label} {value} {width} />
  {@render children?.()}
</Field>
