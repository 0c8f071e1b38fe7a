<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { Note, Table } from '../../../../wimp';
  import { gamesKept, newestFirst, type PastGame } from '../../store/past-games';
  import { inSeconds } from '../records/figure-words';
  import type { LiveRecords } from '../records/live-records.svelte';
  import { levelTitles } from '../records/table-titles';
  import { capitalised } from '../speech';
  import PlayButton from './PlayButton.svelte';

  const { view, onwatch }: { view: LiveRecords<PastGame>; onwatch: (id: string) => void } =
    $props();
  $effect(() => untrack(() => view).follow(getAbortSignal()));

  const games = $derived(newestFirst(view.records).slice(0, gamesKept));
  const when = new Intl.DateTimeFormat('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });

  function titleOf({ kind, level, width, height, aside, takenBack }: PastGame): string {
    const title = levelTitles.get(`${kind}/${level}`) ?? `${capitalised(kind)} ${width}×${height}`;
    return [title, aside, takenBack && 'taken back'].filter(Boolean).join(', ');
  }
</script>

<div class="games fields">
  {#if games.length > 0}
    <Table
      label="Past games"
      help="These are your latest games, the newest first. Those marked helped or practice entered no records. A loss stands even if it was taken back."
      headings={['Game', 'Result', 'When', 'Watch']}
      rows={games.map(([, game]) => [
        titleOf(game),
        game.won
          ? `${inSeconds(game.milliseconds)} s`
          : `Lost, ${Math.floor(game.milliseconds / 1000)} s`,
        when.format(game.date).replace(',', ''),
      ])}
    >
      {#snippet button(row)}
        <PlayButton
          sign="play"
          label="Watch game {row + 1}"
          help="Click to watch this game again."
          onpress={() => onwatch(games[row][0])}
        />
      {/snippet}
    </Table>
  {:else}
    <Note>Each game that you finish is listed here, to watch again.</Note>
  {/if}
</div>

<style>
  .games {
    padding: 6px;
    font-size: 14px;
  }
</style>
