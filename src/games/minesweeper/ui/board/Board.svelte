<!-- The counters, the face and the field, for a game of any kind, played or watched. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { clamp, screen, useWindow } from '../../../../wimp';
  import { cornerOf } from '../../rules/grid';
  import type { ChosenForMinesweeper } from '../choices/choices';
  import Minefield from '../field/Minefield.svelte';
  import type { ShownPlay } from '../field/shown-play.svelte';
  import { squarePixels } from '../field/square-size';
  import { counterWords } from '../speech';
  import Clock from './Clock.svelte';
  import Face from './Face.svelte';
  import Segments from './Segments.svelte';

  interface Props {
    game: ShownPlay;
    chosen: ChosenForMinesweeper;
    onface: () => void;
    /** A row of buttons above the counters. */
    tools: Snippet;
    /** Hides the field, and keeps the player from it. */
    cover?: Snippet;
    /** Drawn on top of the field. */
    over?: Snippet;
    /** Moves the field to the right, in pixels. */
    shift?: number;
    /** Squares shrink as far as this, so that the field need not scroll. */
    leastSquare?: number;
    /** Puts the children beside the field, in a column of this width. */
    aside?: number;
    /** Whatever is said below the field. */
    children: Snippet;
  }

  const {
    game,
    chosen,
    onface,
    tools,
    cover,
    over,
    shift = 0,
    leastSquare,
    aside = 0,
    children,
  }: Props = $props();
  const window = useWindow();
  /** Squares that fill the window leave this much for the result, so that they never jump. */
  const footRoom = 70;

  const margin = $derived(screen.snap(8));
  const bevel = $derived(screen.snap(3));

  let board: HTMLElement;
  let minefield: Minefield | undefined = $state();
  let headHeight = $state(0);
  let footHeight = $state(0);

  const below = $derived(aside ? margin : leastSquare ? footHeight : footRoom);
  const fieldRoom = $derived({
    width: window.room.width - aside - 2 * (margin + bevel),
    height: window.room.height - headHeight - below - 2 * bevel,
    fill: window.size !== undefined,
  });
  const side = $derived.by(() => {
    const { width, height } = game.grid;
    const fitting = Math.floor(Math.min(fieldRoom.width / width, fieldRoom.height / height));
    return clamp(fitting, leastSquare ?? chosen.squareSize, chosen.squareSize);
  });
  const pixels = $derived(squarePixels(game.grid, side, fieldRoom, screen.pixelRatio));

  // A new game is ready for the keyboard at once, unless the focus is in another window.
  $effect.pre(() => {
    void game;
    if (board?.contains(document.activeElement)) void tick().then(() => minefield?.focus());
  });

  // What is said below the field may have covered the square that it speaks of.
  $effect(() => {
    const { spotlight, grid } = game;
    void footHeight;
    if (spotlight)
      void tick().then(() =>
        minefield?.goTo(cornerOf(grid, spotlight.square), spotlight.takesCursor),
      );
  });

  // Hiding the field takes the focus from it.
  let hadFocus = false;
  $effect.pre(() => {
    const hasFocus = board?.contains(document.activeElement);
    if (cover) hadFocus ||= hasFocus;
    else if (hadFocus || hasFocus) {
      hadFocus = false;
      void tick().then(() => minefield?.focus());
    }
  });
</script>

<div
  class={['board', { aside }]}
  style:--aside="{aside}px"
  bind:this={board}
  style:--margin="{margin}px"
  style:--bevel="{bevel}px"
  style:--room="{window.room.width}px"
>
  <div class="head" bind:offsetHeight={headHeight}>
    <div class="tools">{@render tools()}</div>
    <div class="panel">
      <Segments
        text={game.minesLeft < 0 ? '---' : String(game.minesLeft)}
        role="img"
        label={counterWords(game.minesLeft)}
        help="This is the mine counter. It shows the mines less the flags that you have placed."
      />
      <Face phase={game.progress.phase} pressing={game.pressing} onpress={onface} />
      <Clock progress={game.progress} time={() => game.time()} isRunning={game.isRunning} />
    </div>
  </div>
  <div class="well" style:left="{screen.snap(shift)}px">
    <div class={{ covered: cover }}>
      {#key `${game.grid.width} ${game.grid.height}`}
        <Minefield
          bind:this={minefield}
          view={game}
          {pixels}
          handling={chosen}
          scrollMargin="{headHeight}px {margin}px {aside ? 0 : footHeight}px"
        />
      {/key}
    </div>
    {@render over?.()}
    {#if cover}<div class="cover"><div>{@render cover()}</div></div>{/if}
  </div>
  <div class="foot" bind:offsetHeight={footHeight}>{@render children()}</div>
</div>

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 214px;
    background: #c0c0c0;
  }

  /* The controls and the result stay in view while a large field scrolls. */
  .head,
  .foot {
    position: sticky;
    left: 0;
    z-index: 1;
    display: grid;
    gap: var(--gap);
    max-width: var(--room);
    background: inherit;
  }

  .head {
    top: 0;
    padding: var(--gap) var(--margin) 6px;
  }

  .foot {
    bottom: 0;
    grid-template-columns: minmax(0, 1fr);
    contain: inline-size;
    padding: var(--gap) var(--margin);
  }

  .aside {
    display: grid;
    grid-template: auto 1fr / 1fr var(--aside);
    padding-bottom: var(--margin);
  }

  .aside .well {
    justify-self: center;
  }

  .aside .foot {
    position: static;
    grid-area: 1 / 2 / 3;
    align-content: start;
  }

  .tools {
    --button-width: 48px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
    contain: inline-size;
  }

  .panel {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    padding: 4px 6px;
    border: 2px solid;
    border-color: var(--slab-in);
  }

  .covered {
    visibility: hidden;
  }

  .cover {
    position: absolute;
    inset: 0;
    background: var(--marble);
  }

  /* On a field that scrolls, the words stay in view. */
  .cover div {
    position: sticky;
    top: 100px;
    left: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    max-width: calc(var(--room) - 2 * var(--margin));
    height: min(100%, 320px);
    padding: 0 8px;
    text-align: center;
  }

  .well {
    position: relative;
    align-self: center;
    margin: 0 var(--margin) auto;
    border: var(--bevel) solid;
    border-color: var(--slab-in);
  }
</style>
