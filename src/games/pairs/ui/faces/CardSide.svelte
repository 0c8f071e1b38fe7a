<!-- One side of a card, filling its box. With nothing to show, it is the plain back. -->
<script lang="ts">
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { CardSize } from '../../cardsets/card-set';
  import type { Shown } from './draw-card';
  import { layOutText } from './text-layout';

  interface Props {
    shown?: Shown;
    shape: CardSize;
    addresses: PictureAddresses;
  }

  const { shown, shape, addresses }: Props = $props();
</script>

{#if !shown}
  <div class="side"></div>
{:else if 'picture' in shown}
  <img
    src={addresses.of(shown.picture)}
    alt=""
    class={['side', shown.picture.pixelArt ? 'crisp' : 'edged']}
  />
{:else}
  {const { fontSize, lines } = $derived(layOutText(shown.text, shape))}
  <svg
    class="side"
    viewBox="0 0 {shape.width} {shape.height}"
    font-size={fontSize}
    aria-hidden="true"
  >
    {#each lines as { text, y }, line (line)}<text x="50%" {y}>{text}</text>{/each}
  </svg>
{/if}

<style>
  /* The edge lies under a sprite, which usually brings its own. */
  .side {
    display: block;
    width: 100%;
    height: 100%;
    /* Clipping each of 400 cards would slow every frame of a window drag. */
    overflow: visible;
    background: var(--pairs-card);
    box-shadow: inset 0 0 0 1px var(--pairs-card-ink);
    object-fit: contain;
    fill: var(--pairs-card-ink);
    text-anchor: middle;
    text-rendering: geometricPrecision;
    pointer-events: none;
  }
  div.side {
    border: 1px solid;
    background: repeating-linear-gradient(
      45deg,
      var(--pairs-back) 0 6px,
      var(--pairs-back-stripe) 6px 8px
    );
    box-shadow: inset 0 0 0 3px var(--pairs-card);
  }
  .edged {
    outline: 1px solid;
    outline-offset: -1px;
  }
  .crisp {
    image-rendering: pixelated;
  }
</style>
