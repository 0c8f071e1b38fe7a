<!-- A line or two that say what a kind of game's squares mean. -->
<script lang="ts">
  import type { Look } from '../../rules/look';
  import SquarePicture from './SquarePicture.svelte';

  const { entries }: { entries: [Look, string][] } = $props();
</script>

<div class="legend">
  {#each entries as [look, words] (look)}
    <span><SquarePicture rows={[[look]]} side={20} />{words}</span>
  {/each}
</div>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 14px;
    font-size: 13px;
    line-height: 15px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
</style>
