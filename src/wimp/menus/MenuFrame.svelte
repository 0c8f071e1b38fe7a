<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/words';
  import { keepInside, type Point } from '../geometry';
  import { onDrag, type PressFollower } from '../input/press';
  import { screen } from '../screen.svelte';
  import Title from '../windows/Title.svelte';
  import Tool from '../windows/Tool.svelte';
  import { placeMenu, type Anchor } from './anchor';

  interface Props {
    title: string;
    anchor: Anchor;
    ondrag?: () => void;
    /** Adds a close tool. */
    onclose?: () => void;
    children: Snippet;
  }

  const { title, anchor, ondrag, onclose, children }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let dragged: Point | undefined = $state.raw();

  const place = $derived(
    dragged
      ? keepInside({ ...dragged, width, height }, screen)
      : placeMenu(anchor, { width, height }, screen.toolPitch + 1, screen),
  );

  function drag(): PressFollower {
    const { x, y } = place;
    ondrag?.();
    return { move: (offset) => (dragged = { x: x + offset.x, y: y + offset.y }) };
  }
</script>

<div
  class="frame"
  data-menu
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  style:translate="{screen.snap(place.x)}px {screen.snap(place.y)}px"
>
  <div class="title-row">
    {#if onclose}
      <Tool
        glyph="close"
        label={t('Close box')}
        help={t('Click to close this box and its menu.')}
        onclick={onclose}
      />
    {/if}
    <Title
      text={title}
      aria-hidden="true"
      data-help={t("This is the menu's title. Drag it to move the menu.")}
      onmousedown={(event) => event.preventDefault()}
      {@attach onDrag(drag)}
    />
  </div>
  {@render children()}
</div>

<style>
  .frame {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    flex-direction: column;
    width: max-content;
    max-width: 100%;
    max-height: 100%;
    border: 1px solid;
    background: var(--menu-background);
    pointer-events: auto;
  }
  .title-row {
    display: flex;
    gap: 1px;
    border-bottom: 1px solid;
    background: var(--outline);
  }
</style>
