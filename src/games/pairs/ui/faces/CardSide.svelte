<!-- One side of a card, filling its box. With nothing to show, it is the plain back. -->
<script lang="ts">
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { CardSize } from '../../cardsets/card-set';
  import type { Back } from '../../rules/backs';
  import { directionOf, layOutText, type CardType } from './text-layout';
  import type { Shown } from './draw-card';
  import { emblem } from './plain-back';

  interface Props {
    shown?: Shown;
    shape: CardSize;
    addresses: PictureAddresses;
    back?: Back;
    /** Without it, text is as large as suits this card alone. */
    type?: CardType;
    language?: string;
  }

  const { shown, shape, addresses, back, type, language }: Props = $props();
  const space = $derived(type?.space ?? shape);
  /** A browser's translation would give the answer away. Svelte's types lack this for an SVG. */
  const untranslated: object = { translate: 'no' };
</script>

{#if !shown}
  {const { side, radius, star, moon, starEdge } = emblem}
  <svg
    class={['side', 'plain', { second: back === 1 }]}
    viewBox="{-side / 2} {-side / 2} {side} {side}"
    aria-hidden="true"
  >
    <circle r={radius} />
    <path d={back === 1 ? moon : star} stroke-width={starEdge} />
  </svg>
{:else if 'picture' in shown}
  <img
    src={addresses.of(shown.picture)}
    alt=""
    class={['side', shown.picture.pixelArt ? 'crisp' : 'edged']}
  />
{:else}
  {const { fontSize, lines } = $derived(layOutText(shown.text, space, type?.fontSize))}
  <svg
    class="side"
    viewBox="0 0 {space.width} {space.height}"
    font-size={fontSize}
    direction={directionOf(shown.text)}
    lang={language}
    {...untranslated}
    aria-hidden="true"
  >
    {#each lines as { text, y, narrowedTo }, line (line)}<text
        x="50%"
        {y}
        textLength={narrowedTo}
        lengthAdjust="spacingAndGlyphs"
      >
        {text}
      </text>{/each}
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
  .plain {
    background: var(--pairs-back);
  }
  .second {
    --pairs-back: var(--pairs-second-back);
    --pairs-back-disc: var(--pairs-second-back-disc);
  }
  /* Each line follows the card's direction, not its own first letter. */
  text {
    unicode-bidi: embed;
  }
  circle {
    fill: var(--pairs-back-disc);
  }
  path {
    fill: var(--pairs-back-star);
    stroke: var(--pairs-back-star);
    stroke-linejoin: round;
  }
  .edged {
    outline: 1px solid;
    outline-offset: -1px;
  }
  .crisp {
    image-rendering: pixelated;
  }
</style>
