<script lang="ts">
  import { t } from '../../lib/words';
  import type { Menu } from '../menus/menu';
  import { offerMenu } from '../menus/offers';
  import { desktopChoices } from './choices';

  const { menu }: { menu: () => Menu } = $props();
  const { backdrop, highContrast } = $derived(desktopChoices.current);
</script>

<div
  class={highContrast ? 'grey' : backdrop}
  data-help={t(
    "This is the backdrop. Click a game on the icon bar to play it, or MENU here for the desktop's menu.",
  )}
  {@attach offerMenu(menu)}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: url('../art/stone.png') var(--colour, var(--backdrop-stone));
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
