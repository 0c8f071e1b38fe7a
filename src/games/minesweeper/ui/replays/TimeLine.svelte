<script lang="ts">
  import { PopUpField, Slider } from '../../../../wimp';
  import type { Mark } from './marks';
  import type { WatchedGame } from './watched-game.svelte';

  const { game, marks }: { game: WatchedGame; marks: readonly Mark[] } = $props();
  const { begin, start, end } = $derived(game);
  const signs = { needless: '!', pause: 'II' };

  const secondsAt = (time: number): string => `${(Math.max(0, time - start) / 1000).toFixed(1)} s`;
  const current = $derived(marks.findLast(({ entry }) => entry <= game.taken));
</script>

<div class="line">
  <div class="marks" aria-hidden="true">
    {#each marks as { type, time, odds }, place (place)}
      <span class={type} style:left="{(100 * (time - begin)) / (end - begin)}%">
        {type === 'forced' ? `${odds}%` : signs[type]}
      </span>
    {/each}
  </div>
  <Slider
    label="Time"
    help="Drag this to any moment of the game. Above it, per cents are forced guesses, ! is a needless guess, and II a long pause."
    min={0}
    max={end - begin}
    step={Math.ceil((end - begin) / 200)}
    aria-valuetext="{secondsAt(game.moment)} of {secondsAt(end)}"
    bind:value={() => Math.round(game.moment - begin), (time) => game.seek(begin + time)}
  />
</div>
{#if marks.length > 0}
  <div class="fields keeps-columns">
    <PopUpField
      label="Go to"
      help="Each guess and long pause is listed here, with the chance of a mine. Choose one to see the moment before it."
      width={190}
      options={marks.map((mark) => ({
        value: mark,
        label: `${secondsAt(mark.time)}: ${mark.words}`,
      }))}
      bind:value={() => current, (mark) => mark && game.pauseAt(mark.entry)}
    />
  </div>
{/if}

<style>
  .line {
    display: grid;
  }
  .marks {
    position: relative;
    height: 18px;
    margin: 0 6px;
  }
  span {
    position: absolute;
    bottom: 3px;
    border: 1px solid;
    padding: 0 2px;
    font-size: 11px;
    line-height: 13px;
    translate: -50%;
  }
  span::after {
    position: absolute;
    top: 100%;
    left: 50%;
    height: 4px;
    border-left: 1px solid var(--black);
    content: '';
  }
  .forced {
    z-index: 2;
    background: var(--yellow);
  }
  .needless {
    z-index: 1;
    border-color: var(--black);
    background: var(--red);
    color: var(--white);
  }
  .pause {
    background: var(--white);
  }
  @media (pointer: coarse) {
    .marks {
      margin: 0 12px;
    }
  }
</style>
