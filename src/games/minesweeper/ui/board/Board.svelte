<!-- The counters, the face and the field, for a game of any kind, played or watched. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { GameFrame } from '../../../../kit';
  import { t } from '../../../../lib/words';
  import { clamp, screen, useWindow, type Claim, type Size } from '../../../../wimp';
  import type { Handling } from '../field/field-pointer';
  import Minefield from '../field/Minefield.svelte';
  import { ShownGame } from '../field/shown-game.svelte';
  import { squarePixels } from '../field/square-size';
  import { counterWords } from '../words/speech';
  import Clock from './Clock.svelte';
  import Face from './Face.svelte';
  import Segments from './Segments.svelte';

  interface Props {
    game: ShownGame;
    claim?: Claim;
    chosen: Handling & { squareSize: number };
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
    claim,
    chosen,
    onface,
    tools,
    cover,
    over,
    shift = 0,
    leastSquare,
    aside = 0,
    children: below,
  }: Props = $props();
  const window = useWindow();
  /** Squares that fill the window leave this much for the result, so that they never jump. */
  const footRoom = 70;

  const margin = $derived(screen.snap(8));
  const bevel = $derived(screen.snap(3));

  let minefield: Minefield | undefined = $state();

  function pixelsFor({ width, height }: Size): number {
    const room = {
      width: width - 2 * (margin + bevel),
      height: height - 2 * bevel - (aside && margin),
      fill: window.size !== undefined,
    };
    const fitting = Math.floor(
      Math.min(room.width / game.grid.width, room.height / game.grid.height),
    );
    const side = clamp(fitting, leastSquare ?? chosen.squareSize, chosen.squareSize);
    return squarePixels(game.grid, side, room, screen.pixelRatio);
  }

  /** What is said below the field may grow, and cover the square that it speaks of. */
  function keepSpotlightInView(foot: HTMLElement): (() => void) | undefined {
    const { spotlight } = game;
    if (!spotlight) return undefined;
    const observer = new ResizeObserver(
      () => void tick().then(() => minefield?.goTo(spotlight.square, spotlight.takesCursor)),
    );
    observer.observe(foot);
    return () => observer.disconnect();
  }
</script>

<div class="board">
  <GameFrame {game} {claim} {tools} {cover} {aside} footRoom={leastSquare ? undefined : footRoom}>
    {#snippet head()}
      <div class="panel">
        <Segments
          text={game.minesLeft < 0 ? '---' : String(game.minesLeft)}
          role="img"
          label={counterWords(game.minesLeft)}
          help={t(
            'This is the mine counter. It shows the mines less the flags that you have placed.',
          )}
        />
        <Face phase={game.progress.phase} pressing={game.pressing} onpress={onface} />
        <Clock progress={game.progress} time={() => game.time()} isRunning={game.isRunning} />
      </div>
    {/snippet}
    {#snippet children(room)}
      <div
        class="well"
        style:left="{screen.snap(shift)}px"
        style:margin="0 {margin}px"
        style:border-width="{bevel}px"
      >
        {#key `${game.grid.width} ${game.grid.height}`}
          <Minefield bind:this={minefield} view={game} pixels={pixelsFor(room)} handling={chosen} />
        {/key}
        {@render over?.()}
      </div>
    {/snippet}
    {#snippet foot()}
      <div class="below" {@attach keepSpotlightInView}>{@render below()}</div>
    {/snippet}
  </GameFrame>
</div>

<style>
  .board {
    --frame-background: var(--mines-face);
    display: contents;
  }

  .panel {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 2px;
    padding: 4px 6px;
    border: 2px solid;
    border-color: var(--slab-in);
  }

  .well {
    position: relative;
    border-style: solid;
    border-color: var(--slab-in);
  }

  .below {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
</style>
