<!-- An opponent's fin, foot or paw. It fills its box, and points at the middle of the top edge. -->
<script lang="ts">
  import type { Player } from '../../rules/players';
  import { handOf } from './drawings';

  const { player }: { player: Player } = $props();
</script>

{#if player.tactics}
  <img src={handOf(player.tactics)} alt="" />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
