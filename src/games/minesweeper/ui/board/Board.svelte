<script lang="ts">
  import { tick } from 'svelte';
  import { MenuButton, screen, useWindow } from '../../../wimp';
  import type { MinesweeperChoices } from './choices';
  import Clock from './Clock.svelte';
  import Face from './Face.svelte';
  import type { LiveGame } from './live-game.svelte';
  import Minefield from './Minefield.svelte';
  import Segments from './Segments.svelte';
  import { counterWords } from './speech';
  import { squarePixels } from './square-size';

  interface Props {
    program: { game: LiveGame; choices: MinesweeperChoices; newGame(): void };
  }

  const { program }: Props = $props();
  const { game, choices } = $derived(program);
  const window = useWindow();

  const margin = $derived(screen.snap(8));
  const bevel = $derived(screen.snap(3));

  let board: HTMLElement;
  let minefield: Minefield;
  let menuHeight = $state(0);
  let panelHeight = $state(0);

  const fieldRoom = $derived(
    window.size && {
      width: window.size.width - 2 * (margin + bevel),
      height: window.size.height - menuHeight - panelHeight - margin - 2 * bevel,
    },
  );
  const pixels = $derived(
    squarePixels(game.grid, choices.current.squareSize, fieldRoom, screen.pixelRatio),
  );

  // A new game is ready for the keyboard at once, unless the focus is in another window.
  $effect.pre(() => {
    void game;
    if (board?.contains(document.activeElement)) void tick().then(() => minefield?.focus());
  });
</script>

<div
  class="board"
  bind:this={board}
  style:--margin="{margin}px"
  style:--bevel="{bevel}px"
  style:--room="{window.room.width}px"
  style:--panel="{panelHeight}px"
>
  <div class="menu" bind:offsetHeight={menuHeight}><MenuButton text="Game" /></div>
  <div class="head" bind:offsetHeight={panelHeight}>
    <div class="panel">
      <Segments
        text={game.minesLeft < 0 ? '---' : String(game.minesLeft)}
        role="img"
        label={counterWords(game.minesLeft)}
        help="This is the mine counter. It shows the mines less the flags that you have placed."
      />
      <Face
        phase={game.progress.phase}
        pressing={game.pressing}
        onpress={() => program.newGame()}
      />
      <Clock progress={game.progress} />
    </div>
  </div>
  <div class="well">
    <Minefield bind:this={minefield} view={game} {pixels} />
  </div>
</div>

<style>
  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding-bottom: var(--margin);
    background: #c0c0c0;
  }

  /* The controls stay in view while a large field scrolls. */
  .menu,
  .head {
    position: sticky;
    left: 0;
    max-width: var(--room);
    background: inherit;
  }

  .menu {
    display: flex;
    padding: var(--gap) var(--margin) 0;
  }

  .head {
    top: 0;
    z-index: 1;
    padding: 6px var(--margin);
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

  .well {
    align-self: center;
    margin: auto var(--margin);
    border: var(--bevel) solid;
    border-color: var(--slab-in);
  }

  .well :global([role='gridcell']) {
    scroll-margin: var(--panel) var(--margin) var(--margin);
  }
</style>
