<!-- A game being played, with what every kind has around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import { elapsed } from '../../rules/state';
  import Board from '../board/Board.svelte';
  import ResultPanel from '../result/ResultPanel.svelte';
  import { playedGame } from '../session/played-game.svelte';
  import type { GameProps } from '../session/session';
  import { inSeconds } from '../words/figure-words';
  import TapSwitch from './TapSwitch.svelte';

  interface Props extends GameProps {
    buttons?: Snippet;
    /** Hides the field, and keeps the player from it. */
    cover?: Snippet;
    /** Moves the field to the right, in pixels. */
    shift?: number;
    /** Goes below the field. */
    children?: Snippet;
  }

  const { session, game, buttons, cover, shift, children }: Props = $props();
  const { choices, claim, own } = $derived(session);
  const played = $derived(playedGame(game));
  const { timeToBeat } = $derived(game.setUp);
  const isBeaten = $derived(
    played.progress.phase === 'won' && elapsed(played.progress, 0) < (timeToBeat ?? 0),
  );
</script>

{#snippet paused()}{t('Paused')}{/snippet}

<Board
  game={played}
  {claim}
  chosen={choices.current}
  cover={claim.isLive ? cover : paused}
  {shift}
  onface={() => session.newGame()}
>
  {#snippet tools()}
    <Button
      label={t('Start page')}
      help={t('Click to choose between Classic, Annoying and Stages. This game is kept.')}
      onpress={() => own.pages.turnTo('start')}
    />
    {@render buttons?.()}
    {#if navigator.maxTouchPoints > 0}
      <TapSwitch
        tapFlags={choices.current.tapFlags}
        onchange={(tapFlags) => choices.save({ tapFlags })}
      />
    {/if}
  {/snippet}
  {#if timeToBeat !== undefined}
    {const seconds = $derived(inSeconds(timeToBeat))}
    <p data-help={t('This is the time of whoever shared this board.')}>
      {isBeaten
        ? t('Time to beat: {seconds} s. You beat it!', { seconds })
        : t('Time to beat: {seconds} s', { seconds })}
    </p>
  {/if}
  {@render children?.()}
  <ResultPanel {session} />
</Board>

<style>
  p {
    margin: 0;
    font-size: 13px;
    text-align: center;
  }
</style>
