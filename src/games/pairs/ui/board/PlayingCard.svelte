<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import type { CardFace, Picture } from '../../cardsets/card-set';

  interface Props {
    /** Given only while the card is face up. */
    face?: CardFace;
    back?: Picture;
    addresses: PictureAddresses;
  }

  const { face, back, addresses }: Props = $props();
  const halfTurn = 90;

  /** One side narrows to nothing, and then the other widens. */
  function turn(_: Element, { arriving = false } = {}): TransitionConfig {
    const duration = prefersReducedMotion.current ? 0 : halfTurn;
    return { delay: arriving ? duration : 0, duration, css: (width) => `scale: ${width} 1` };
  }
</script>

{#snippet image(picture: Picture)}
  <img src={addresses.of(picture)} alt="" class={{ crisp: picture.pixelArt }} />
{/snippet}

<div class="card" aria-hidden="true">
  {#if face}
    <div class="side" in:turn={{ arriving: true }} out:turn>
      {#if 'picture' in face}{@render image(face.picture)}{:else}{face.text}{/if}
    </div>
  {:else}
    <div class={['side', { plain: !back }]} in:turn={{ arriving: true }} out:turn>
      {#if back}{@render image(back)}{/if}
    </div>
  {/if}
</div>

<style>
  .card {
    position: relative;
    height: 100%;
    pointer-events: none;
  }
  /* The edge lies under the picture, as a sprite usually brings its own. */
  .side {
    position: absolute;
    inset: 0;
    align-content: center;
    overflow: hidden;
    background: var(--white);
    box-shadow: inset 0 0 0 1px var(--black);
    text-align: center;
  }
  .plain {
    border: 1px solid;
    background: repeating-linear-gradient(45deg, var(--blue) 0 6px, var(--sky) 6px 8px);
    box-shadow: inset 0 0 0 3px var(--white);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .crisp {
    image-rendering: pixelated;
  }
</style>
