<!-- A few of a set's cards, fanned out on a colour. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { PictureAddresses } from '../../../../platform/pictures';
  import type { CardSetSummary } from '../../cardsets/card-set';
  import { coversOf } from '../../store/card-sets';

  interface Props {
    set: CardSetSummary;
    place: number;
    /** Far down a long list, its cards wait until it is scrolled to. */
    isLazy: boolean;
  }

  const { set, place, isLazy }: Props = $props();
  const colours = 7;
  const addresses = new PictureAddresses();
  onDestroy(() => addresses.release());

  const covers = $derived(coversOf(set, addresses));
  let isDrawn = $state(untrack(() => !isLazy));

  function drawWhenSeen(cover: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      isDrawn = entries.some(({ isIntersecting }) => isIntersecting);
    });
    observer.observe(cover);
    return () => observer.disconnect();
  }
</script>

<div
  class="cover"
  style:--colour="var(--pairs-cover-{(place % colours) + 1})"
  {@attach !isDrawn && drawWhenSeen}
>
  {#each { length: isDrawn ? 3 : 0 }, card}
    {#if covers[card]}
      <img class={['card', { crisp: set.cover?.pixelArt }]} src={covers[card]} alt="" />
    {:else}
      <div class="card back"></div>
    {/if}
  {/each}
</div>

<style>
  .cover {
    --side: min(52cqw, 56cqh);
    position: relative;
    place-self: stretch;
    border-radius: 6px;
    background: var(--pairs-plain-cover, var(--colour));
    isolation: isolate;
  }
  .card {
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--side);
    height: var(--side);
    border: 1px solid var(--pairs-card-ink);
    border-radius: 10%;
    padding: calc(var(--side) / 20);
    background: var(--pairs-card);
    box-shadow: 0 2px var(--drop-shadow);
    object-fit: contain;
    --rise: min(42%, 50cqh - 56%);
  }
  .card:first-child {
    z-index: 1;
    translate: -50% calc(-50% + var(--rise));
  }
  .card:nth-child(2) {
    translate: -95% calc(-50% - var(--rise));
    rotate: -8deg;
    scale: 0.82;
  }
  .card:nth-child(3) {
    translate: -5% calc(-50% - var(--rise));
    rotate: 8deg;
    scale: 0.82;
  }
  .back {
    background: var(--pairs-small-card);
    box-shadow: inset 0 0 0 2px var(--pairs-card);
  }
  .crisp {
    image-rendering: pixelated;
  }
</style>
