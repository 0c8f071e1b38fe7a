<script lang="ts">
  import type { Menu } from '../menus/menu';
  import { offerMenu } from '../menus/offers';
  import { desktopChoices } from './choices';

  const { menu }: { menu: () => Menu } = $props();
  const { backdrop, highContrast } = $derived(desktopChoices.current);
</script>

<div
  class={highContrast ? 'grey' : backdrop}
  data-help="This is the backdrop. Click a game on the icon bar to play it, or MENU here for the desktop's menu."
  {@attach offerMenu(menu)}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: url('../art/stone.png') var(--colour, #666);
  }
  .grey {
    background: var(--grey-4);
  }
  .blue,
  .green,
  .sand {
    background-blend-mode: overlay;
  }
  .blue {
    --colour: #368;
  }
  .green {
    --colour: #264;
  }
  .sand {
    --colour: #b96;
  }
</style>
