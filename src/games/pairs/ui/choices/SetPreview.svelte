<!-- The first cards of a set, as many as go in two rows. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { attempt } from '../../../../lib/file-error';
  import { formatNumber, t } from '../../../../lib/words';
  import { PictureAddresses } from '../../../../platform/pictures';
  import { unlessUnreadable } from '../../../../platform/record-store';
  import { facesOf, type CardSet, type CardSetSummary } from '../../cardsets/card-set';
  import { loadCardSet } from '../../store/card-sets';
  import CardSide from '../faces/CardSide.svelte';

  const { set }: { set: CardSetSummary } = $props();
  const { id, revision } = $derived(set);
  const places = 20;
  const addresses = new PictureAddresses();

  let loaded: CardSet | undefined = $state.raw();
  let problem: string | undefined = $state();

  const faces = $derived(loaded ? facesOf(loaded) : []);
  const shown = $derived(faces.length > places ? faces.slice(0, places - 1) : faces);

  $effect(() => {
    void revision;
    const signal = getAbortSignal();
    signal.addEventListener('abort', () => addresses.release());
    loaded = problem = undefined;
    void attempt(
      () => unlessUnreadable(loadCardSet(id, { silent: true })),
      ({ message }) => void (signal.aborted || (problem = message)),
    ).then((found) => signal.aborted || (loaded = found));
  });
</script>

<div
  class="preview"
  role="img"
  aria-label={problem ??
    t('"{name}" has {count, plural, one {# pair} other {# pairs}}.', {
      name: set.name,
      count: set.pairCount,
    })}
  data-help={t('These are cards of the chosen set.')}
>
  {#if loaded}
    {const { width, height } = $derived(loaded.cardSize)}
    {#each shown as face (face)}
      <div class="card" style:--shape={width / height}>
        <CardSide shown={face} shape={loaded.cardSize} {addresses} />
      </div>
    {/each}
    {#if shown.length < faces.length}<span>+{formatNumber(faces.length - shown.length)}</span>{/if}
  {:else if problem}
    <span class="problem">{problem}</span>
  {/if}
</div>

<style>
  .preview {
    --side: min(30px, 10cqw - 2px);
    container-type: inline-size;
    display: grid;
    grid-template: repeat(2, 30px) / repeat(10, minmax(0, 1fr));
    place-items: center;
    gap: 2px 0;
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 3px;
    background: var(--field-background);
    font-size: 13px;
  }
  .card {
    width: calc(var(--side) * min(1, var(--shape)));
    height: calc(var(--side) / max(1, var(--shape)));
  }
  .problem {
    grid-area: 1 / 1 / -1 / -1;
  }
</style>
