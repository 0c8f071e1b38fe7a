<script lang="ts">
  import { t } from '../../../../lib/words';
  import { mostStars, type Stars } from '../../rules/stars';
  import noStar from './art/no-star.svg';
  import star from './art/star.svg';
  import { starsInWords } from './result-words';

  const { stars, help }: { stars: Stars; help?: string } = $props();
</script>

<div
  role="img"
  aria-label={starsInWords(stars)}
  data-help={help ??
    t('The nearer you come to the attempts that a perfect memory needs, the more stars.')}
>
  {#each { length: mostStars }, place (place)}
    <img src={place < stars ? star : noStar} alt="" style:--place={place} />
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: calc(8 * var(--result-unit));
  }
  img {
    width: calc(76 * var(--result-unit));
    height: calc(76 * var(--result-unit));
  }
  @media (prefers-reduced-motion: no-preference) {
    img {
      animation: pop 0.45s calc(0.4s + var(--place) * 0.35s) backwards ease-out;
    }
  }
  @keyframes pop {
    from {
      transform: scale(0) rotate(-70deg);
    }
    70% {
      transform: scale(1.3);
    }
  }
</style>
