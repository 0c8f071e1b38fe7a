<script lang="ts">
  import { t } from '../../lib/words';
  import Note from '../gadgets/Note.svelte';
  import Dialogue from './Dialogue.svelte';

  interface Props {
    doing: string;
    /** From 0 to 1. */
    fraction: () => number;
  }

  const { doing, fraction }: Props = $props();
  const perCent = $derived(Math.round(100 * fraction()));
  const buttons = $derived([
    { label: t('Cancel'), help: t('Click to stop, and change nothing.'), cancels: true },
  ]);
</script>

<Dialogue {buttons}>
  <Note>{doing}</Note>
  <div class="well" role="progressbar" aria-label={doing} aria-valuenow={perCent}>
    <div style:width="{perCent}%"></div>
  </div>
</Dialogue>

<style>
  .well {
    width: 260px;
    height: 20px;
    border: 2px solid;
    border-color: var(--slab-in);
    background: var(--field-background);
  }
  .well div {
    height: 100%;
    background: var(--progress);
  }
</style>
