<script lang="ts">
  import type { Explained } from './gadget';
  import Switch from './Switch.svelte';

  interface Props extends Explained {
    label: string;
    /** Shown in place of the label, which is still spoken. */
    caption?: string;
    checked: boolean;
  }

  let { checked = $bindable(), ...described }: Props = $props();
</script>

<Switch type="checkbox" {...described} {checked} onchange={(now) => (checked = now)} />
