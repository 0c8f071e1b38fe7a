<script lang="ts">
  import { desktopChoices } from '../desktop/choices';

  const { backdrop, look, highContrast } = $derived(desktopChoices.current);
  const usual = $derived(look === '1995' ? 'stone' : look === 'dark' ? 'night' : 'day');
</script>

<div class={highContrast ? 'grey' : backdrop === 'usual' ? usual : backdrop}></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: url('../art/stone.png?no-inline') var(--colour, var(--backdrop-stone));
  }
  /* A narrow screen keeps the side with the sun. */
  .day {
    background: url('../art/hills-day.svg') 90% 60% / cover var(--backdrop-sky);
  }
  .night {
    background: url('../art/hills-night.svg?no-inline') 90% 60% / cover var(--backdrop-sky);
  }
  .grey {
    background: var(--backdrop-plain);
  }
  .blue,
  .green,
  .sand {
    background-blend-mode: overlay;
  }
  .blue {
    --colour: var(--backdrop-blue);
  }
  .green {
    --colour: var(--backdrop-green);
  }
  .sand {
    --colour: var(--backdrop-sand);
  }
</style>
