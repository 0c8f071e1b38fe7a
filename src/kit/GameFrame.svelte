<!-- A board, between strips that stay in view while it scrolls. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { t } from '../lib/words';
  import { Elsewhere, MenuButton, useWindow, type Claim, type Size } from '../wimp';

  interface Props {
    /** The board takes the focus when this changes. */
    game: object;
    /** While another tab has the game, the board is covered. A replay has no claim. */
    claim?: Claim;
    /** Goes in the top row, beside the Menu button. */
    tools?: Snippet;
    head?: Snippet;
    foot?: Snippet;
    /** Hides the board, and keeps the player from it. */
    cover?: Snippet;
    /** Keeps this much room for the foot, whatever is in it, so that the board never jumps. */
    footRoom?: number;
    /** Puts the foot beside the board, in a column of this width. */
    aside?: number;
    /** The board. It is given the most that it can take without scrolling. */
    children: Snippet<[room: Size]>;
  }

  const { game, claim, tools, head, foot, cover, footRoom, aside = 0, children }: Props = $props();
  const window = useWindow();

  let frame: HTMLElement;
  let headHeight = $state(0);
  let footHeight = $state(0);

  const isElsewhere = $derived(claim?.state === 'lost');
  const isCovered = $derived(isElsewhere || cover !== undefined);
  const room = $derived({
    width: window.room.width - aside,
    height: window.room.height - headHeight - (aside ? 0 : (footRoom ?? footHeight)),
  });

  // A new game is ready for the keyboard at once, and so is one that has just been uncovered.
  let hadFocus = false;
  $effect.pre(() => {
    hadFocus ||= frame?.contains(document.activeElement);
    if (!game || isCovered || !hadFocus) return;
    hadFocus = false;
    void tick().then(() =>
      frame
        ?.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')
        ?.focus({ preventScroll: true }),
    );
  });
</script>

<div
  class={['frame', { aside }]}
  bind:this={frame}
  style:--aside="{aside}px"
  style:--room="{window.room.width}px"
  data-scroll-margin="{headHeight}px 8px {aside ? 0 : footHeight}px"
>
  <div class="head" bind:offsetHeight={headHeight}>
    <div class="tools"><MenuButton text={t('Menu')} />{@render tools?.()}</div>
    {@render head?.()}
  </div>
  <div class="body">
    <div class={['board', { covered: isCovered, still: footRoom }]}>{@render children(room)}</div>
    {#if isCovered}
      <div class="cover">
        {#if claim && isElsewhere}<Elsewhere {claim} />{:else}{@render cover?.()}{/if}
      </div>
    {/if}
  </div>
  <div class="foot" bind:offsetHeight={footHeight}>{@render foot?.()}</div>
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 214px;
    background: var(--frame-background, var(--marble));
  }
  .head,
  .foot {
    position: sticky;
    left: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    max-width: var(--room);
    padding: var(--gap) 8px;
    background: inherit;
    contain: inline-size;
  }
  .head {
    top: 0;
  }
  .foot {
    bottom: 0;
    min-height: var(--corner-tool);
  }
  .tools {
    --button-width: 48px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
  }
  .aside {
    display: grid;
    grid-template: auto 1fr / 1fr var(--aside);
  }
  .aside .foot {
    position: static;
    grid-area: 1 / 2 / 3;
    align-content: start;
  }
  .body {
    display: grid;
    flex: 1;
  }
  .body > div {
    grid-area: 1 / 1;
  }
  .board {
    place-self: center;
  }
  .still {
    align-self: start;
  }
  .covered {
    visibility: hidden;
  }
  /* On a board that scrolls, the words stay in view. */
  .cover {
    position: sticky;
    top: 100px;
    left: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    max-width: var(--room);
    height: min(100%, 320px);
    padding: 0 16px;
    text-align: center;
    contain: size;
  }
</style>
