<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { Button } from '../../../../wimp';

  const signs = {
    play: 'M3 1l9 6-9 6z',
    pause: 'M3 1h3v12H3zm5 0h3v12H8z',
    back: 'M2 1h2v12H2zm10 0v12L4 7z',
    on: 'M10 1h2v12h-2zM2 1l8 6-8 6z',
  };

  type Props = Pick<ComponentProps<typeof Button>, 'label' | 'help' | 'shaded' | 'onpress'> & {
    sign: keyof typeof signs;
  };

  const { sign, label, help, shaded, onpress }: Props = $props();
</script>

<span>
  <Button {label} {help} {shaded} {onpress}>
    <svg viewBox="0 0 14 14" width="14" height="14" aria-hidden="true">
      <path d={signs[sign]} fill="currentColor" />
    </svg>
  </Button>
</span>

<style>
  span {
    --button-width: var(--gadget);
    display: inline-flex;
    vertical-align: middle;
  }
</style>
