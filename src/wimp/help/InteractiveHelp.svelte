<script lang="ts">
  import { t } from '../../lib/words';

  let text: string | undefined = $state();
  let spoken = $state(false);

  function explain({ target, type }: Event): void {
    const holder = (target as Element).closest?.<HTMLElement>('[data-help]');
    // As on RISC OS, the first line names the thing.
    text = holder?.dataset.help?.replace(/^(This [^.]*\.) /, '$1\n') ?? text;
    spoken = type === 'focusin';
  }
</script>

<svelte:window
  onpointermovecapture={explain}
  onpointerdowncapture={explain}
  onfocusincapture={explain}
/>

<p role="status" aria-live={spoken ? 'polite' : 'off'}>
  {text ??
    t('Point at anything, or give it the focus, and this window says what it is and what it does.')}
</p>

<style>
  p {
    flex: 1;
    margin: 0;
    padding: 1px 6px;
    background: var(--page-background);
    white-space: pre-line;
  }
</style>
