<!-- Shows a lesson's stage, and runs its round for as long as it can be seen. -->
<script lang="ts">
  import { getAbortSignal, onDestroy, onMount, tick, untrack } from 'svelte';
  import { PictureAddresses } from '../../../../platform/pictures';
  import { screen, useWindow } from '../../../../wimp';
  import type { LiveLesson } from '../../store/live-lesson.svelte';
  import type { PairsSession } from '../../store/pairs-types';
  import { soundRound } from '../board/sounds';
  import { openingSize } from '../board/table-layout';
  import BetweenRounds from './BetweenRounds.svelte';
  import LessonResult from './LessonResult.svelte';
  import RoundTable from './RoundTable.svelte';

  const { session, lesson }: { session: PairsSession; lesson: LiveLesson } = $props();
  const window = useWindow();
  const addresses = new PictureAddresses();
  onDestroy(() => addresses.release());
  onMount(() => void (window.hasMenuTool = true));

  const { game, stage } = $derived(lesson);
  const size = $derived(window.size ?? openingSize(window.room, screen.coarse));
  const runs = $derived(
    stage === 'round' && !screen.isHidden && !window.isPinned && !session.task.isAsking,
  );
  /** Another tab's move gives a new game, but the same deal. */
  const deal = $derived(JSON.stringify(game.setUp.layout));

  $effect(() => {
    const [playing, signal] = [game, getAbortSignal()];
    if (runs) untrack(() => playing.run(signal));
  });

  $effect(() => {
    const signal = getAbortSignal();
    if (game && session.choices.current.useSounds) untrack(() => soundRound(lesson, signal));
  });

  // The keyboard follows the lesson, from the cards to the button and back.
  let view: HTMLElement | undefined;
  $effect.pre(() => {
    const target = stage === 'round' && deal ? '[role=gridcell]' : '[data-autofocus]';
    if (!view?.contains(document.activeElement)) return;
    void tick().then(() =>
      view?.querySelector<HTMLElement>(target)?.focus({ preventScroll: true }),
    );
  });
</script>

<div bind:this={view} style:width="{size.width}px" style:height="{size.height}px">
  {#if stage === 'round'}
    {#key deal}<RoundTable {lesson} {size} {addresses} />{/key}
  {:else if stage === 'between'}
    <BetweenRounds {session} {lesson} {addresses} />
  {:else}
    <LessonResult {session} {lesson} {addresses} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template: 100% / 100%;
    overflow: clip;
  }
</style>
