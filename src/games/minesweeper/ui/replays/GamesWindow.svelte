<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { formatDate, t } from '../../../../lib/words';
  import { Note, Table } from '../../../../wimp';
  import { LiveRecords } from '../../store/live-records.svelte';
  import { gamesKept, newestFirst, type PastGame } from '../../store/past-games';
  import PlayButton from '../records/PlayButton.svelte';
  import { inSeconds } from '../words/figure-words';
  import { kindName } from '../words/kinds';
  import { levelTitles } from '../words/table-titles';

  const { view, onwatch }: { view: LiveRecords<PastGame>; onwatch: (id: string) => void } =
    $props();
  $effect(() => untrack(() => view).follow(getAbortSignal()));

  const games = $derived(newestFirst(view.records).slice(0, gamesKept));
  const when = { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' } as const;

  function titleOf({ kind, level, width, height, aside, takenBack }: PastGame): string {
    const title = levelTitles().get(`${kind}/${level}`) ?? `${kindName(kind)} ${width}×${height}`;
    const reason = aside && { helped: t('helped'), practice: t('practice') }[aside];
    return [title, reason, takenBack && t('taken back')].filter(Boolean).join(', ');
  }
</script>

<div class="games fields">
  {#if games.length > 0}
    <Table
      label={t('Past games')}
      help={t(
        'These are your latest games, the newest first. Those marked helped or practice entered no records. A loss stands even if it was taken back.',
      )}
      headings={[t('Game'), t('Result'), t('When'), t('Watch')]}
      rows={games.map(([, game]) => [
        titleOf(game),
        game.won
          ? t('{seconds} s', { seconds: inSeconds(game.milliseconds) })
          : t('Lost, {seconds} s', { seconds: Math.floor(game.milliseconds / 1000) }),
        formatDate(game.date, when).replace(',', ''),
      ])}
    >
      {#snippet button(row)}
        <PlayButton
          sign="play"
          label={t('Watch game {place}', { place: row + 1 })}
          help={t('Click to watch this game again.')}
          onpress={() => onwatch(games[row][0])}
        />
      {/snippet}
    </Table>
  {:else}
    <Note>{t('Each game that you finish is listed here, to watch again.')}</Note>
  {/if}
</div>

<style>
  .games {
    padding: 6px;
    font-size: 14px;
  }
</style>
