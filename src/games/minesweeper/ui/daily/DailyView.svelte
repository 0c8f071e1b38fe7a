<!-- Classic, with the date, the streak, and the first try once there has been one. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import { Diary } from '../../store/daily-diary.svelte';
  import ClassicView from '../classic/ClassicView.svelte';
  import { addToResult } from '../result/added-panel';
  import { playedGame } from '../session/played-game.svelte';
  import type { GameProps } from '../session/session';
  import CopyResult from './CopyResult.svelte';
  import { dayName, streakWords, tryWords } from './daily-words';
  import { playDay } from './play-day';

  const { session, game }: GameProps = $props();
  const { task } = $derived(session);
  const diary = new Diary();
  const day = $derived(game.setUp.day ?? diary.today);
  const tried = $derived(diary.tries?.get(day));
  const { streak } = $derived(diary);
  const { isOver, progress, hintPresses } = $derived(playedGame(game));
  const isTodayWaiting = $derived(day !== diary.today && diary.tries?.has(diary.today) === false);

  addToResult(panel);

  $effect(() => {
    const signal = getAbortSignal();
    untrack(() => diary.follow(signal));
  });
</script>

{#snippet panel()}
  <div class="daily" role="group" aria-label={t('Daily board')}>
    <p data-help={t('Your streak is the days in a row that you have won at the first try.')}>
      {#if tried}<span>{tryWords(tried)}</span>{/if}
      {#if streak && (!(tried || isOver) || streak.current || streak.atStake)}<b>
          {streakWords(streak)}
        </b>{/if}
    </p>
    <div class="buttons">
      {#if tried}<CopyResult {task} {diary} {day} />{/if}
      <Button
        label={t('Calendar')}
        help={t('Click to see your streak, and to play the board of a past day.')}
        onpress={() => task.use(() => session.openWindow('calendar'))}
      />
      {#if progress.phase !== 'playing' && isTodayWaiting}
        <Button
          label={t("Today's board")}
          help={t('Click to play the board of today, which you have not tried.')}
          onpress={() => task.use(() => playDay(session))}
        />
      {/if}
    </div>
  </div>
{/snippet}

<ClassicView {session} {game} legend={hintPresses > 0 ? undefined : panel}>
  {#snippet status()}
    {#if !isOver}
      <p class="status" data-help={t('Everyone has this board on this date. It needs no guess.')}>
        {tried
          ? t('{date}: practice', { date: dayName(day) })
          : diary.tries
            ? t('{date}: first try', { date: dayName(day) })
            : dayName(day)}
      </p>
    {/if}
  {/snippet}
</ClassicView>

<style>
  p {
    margin: 0;
    font-size: 13px;
    line-height: 17px;
    text-align: center;
  }
  .daily {
    display: grid;
    flex: none;
    gap: var(--gap);
    border: 2px solid;
    border-color: var(--slab-in);
    padding: var(--gap);
    background: var(--mines-card);
    pointer-events: auto;
  }
  span,
  b {
    display: inline-block;
  }
  b {
    font-weight: var(--emphasis);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }
  .buttons > :global(*) {
    flex: 1 1 auto;
  }
</style>
