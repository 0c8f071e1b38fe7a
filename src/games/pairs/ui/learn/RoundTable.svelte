<!-- A round on its felt, under the lesson's progress and clock. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { t } from '../../../../lib/words';
  import { after } from '../../../../platform/clock';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import { clamp, screen, useWindow, type Size } from '../../../../wimp';
  import { isClockStopped } from '../../rules/lesson/round';
  import type { LiveLesson } from '../../store/live-lesson.svelte';
  import { clickForEveryTouch } from '../board/touches';
  import { clockText } from './lesson-words';
  import ProgressBar from './ProgressBar.svelte';
  import RoundBoard from './RoundBoard.svelte';

  interface Props {
    lesson: LiveLesson;
    size: Size;
    addresses: PictureAddresses;
  }

  const { lesson, size, addresses }: Props = $props();
  const { game, progress, cards } = $derived(lesson);

  const rim = $derived(clamp(Math.round(Math.min(size.width, size.height) / 80), 4, 9));
  const strip = $derived(clamp(Math.round(size.height / 12), 34, 60));
  const window = useWindow();
  /** The cards keep clear of the size tool. */
  const margin = $derived(window.furniture.adjustSize ? screen.toolPitch : 2 * rim);
  const room = $derived({ width: size.width - 2 * margin, height: size.height - 4 * rim - strip });
  const isFirstLook = $derived(progress.rounds === 0);

  let time = $state(0);

  function showTime(signal: AbortSignal): void {
    const { clock } = game.state;
    const isGoing = clock && game.isRunning && !isClockStopped(game.state);
    const shown = progress.time + (isGoing ? game.time() - clock.latest : 0);
    time = shown;
    if (isGoing) after(1000 - (shown % 1000), signal, () => showTime(signal));
  }

  $effect.pre(() => showTime(getAbortSignal()));
</script>

<div
  class="table"
  data-takes="long-press"
  style:--rim="{rim}px"
  style:--strip="{strip}px"
  {@attach clickForEveryTouch}
>
  <header>
    <b>{t('Round {number}', { number: game.setUp.before.rounds + 1 })}</b>
    {#if isFirstLook}
      <p>{game.setUp.faceUp ? t('Match the pairs!') : t('Find the pairs!')}</p>
    {:else}
      <ProgressBar {progress} />
    {/if}
    <span
      role="timer"
      aria-label={t('Time')}
      data-help={t("This is the lesson's time. It runs from each round's first card to its last.")}
    >
      {clockText(time)}
    </span>
  </header>
  <RoundBoard {game} {cards} {room} {addresses} />
</div>

<style>
  .table {
    display: grid;
    grid-template: var(--strip) minmax(0, 1fr) / 100%;
    padding: calc(2 * var(--rim));
    background: var(--table-felt);
    box-shadow:
      inset 0 0 0 calc(var(--rim) - 2px) var(--table-wood),
      inset 0 0 0 var(--rim) var(--table-wood-edge),
      inset 0 0 0 calc(var(--rim) * 1.4) var(--table-place);
    color: var(--table-text);
    touch-action: manipulation;
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.7em;
    padding: 0 0.4em 0.2em;
    font-size: max(15px, min(var(--strip) * 0.34, 4.8vw));
    white-space: nowrap;
  }
  b,
  p {
    color: var(--table-accent);
    font-family: var(--headline-font);
    font-weight: bold;
  }
  p {
    margin: 0;
    color: inherit;
    line-height: 1;
    text-align: center;
    white-space: normal;
  }
  span {
    min-width: 3.2em;
    border: 2px solid var(--table-turn-ring);
    border-radius: calc(0.5em * var(--table-rounding));
    padding: 0.1em 0.4em;
    background: var(--table-turn);
    box-shadow: 0 0 0 1px var(--table-ink);
    color: var(--table-turn-text);
    font-variant-numeric: tabular-nums;
    font-weight: bold;
    text-align: center;
  }
</style>
