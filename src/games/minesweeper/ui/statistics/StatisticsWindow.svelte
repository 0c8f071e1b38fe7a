<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { formatNumber, formatPercent, t } from '../../../../lib/words';
  import { Button, Note, PopUpField, Table, useWindow } from '../../../../wimp';
  import { adviceFor } from '../../rules/progress/advice';
  import type { GameFigures } from '../../rules/progress/game-figures';
  import { gamesAt, lossesByCause } from '../../rules/progress/trends';
  import type { Tally } from '../../rules/records';
  import type { LiveRecords } from '../../store/live-records.svelte';
  import { pastGames } from '../../store/past-games';
  import { levelTitles } from '../words/table-titles';
  import { adviceWords } from './advice-words';
  import Losses from './Losses.svelte';
  import Today from './Today.svelte';
  import Trend from './Trend.svelte';

  interface Props {
    levels: LiveRecords<Tally>;
    figures: LiveRecords<GameFigures>;
    /** A `kind/level`. */
    firstLevel: string;
    /** Studies any replays that have no figures yet, and says whether it could. */
    catchUp: () => Promise<boolean>;
    onexport: () => void;
    onreset: () => void;
  }

  const { levels, figures, firstLevel, catchUp, onexport, onreset }: Props = $props();

  const window = useWindow();
  let isWhole = $state(true);
  $effect(() => {
    const signal = getAbortSignal();
    const update = (): void => void catchUp().then((could) => (isWhole = could));
    untrack(() => {
      levels.follow(signal);
      figures.follow(signal);
      // A restored backup may bring replays.
      pastGames.onChange(update, signal);
      update();
    });
  });

  const played = $derived(
    [...levelTitles()].flatMap(([id, title]) => {
      const tally = levels.records.get(id);
      return tally?.played ? [{ id, title, ...tally }] : [];
    }),
  );
  let wanted = $derived(firstLevel);
  const level = $derived(played.find(({ id }) => id === wanted) ?? played.at(0));
  const games = $derived(level ? gamesAt(level.id, figures.records.values()) : []);
  const losses = $derived(lossesByCause(games));
  const hasFigures = $derived(figures.records.size > 0);
</script>

<div class="statistics" style:width="{Math.min(level ? 760 : 356, window.room.width)}px">
  {#if level}
    <div class="column">
      <PopUpField
        label={t('Level', {}, 'difficulty')}
        help={t('This is the level whose games are shown.')}
        width={200}
        options={played.map(({ id, title }) => ({ value: id, label: title }))}
        bind:value={() => level.id, (id) => (wanted = id)}
      />
      <p class="advice" data-help={t('This is drawn from your last fifty games at this level.')}>
        {adviceWords(adviceFor(games))}
      </p>
      <Trend title={level.title} {games} tallied={level.times} />
    </div>
  {/if}
  <div class="column">
    {#if level}
      <h2>{t('Today')}</h2>
      <Today {games} />
      {#if Object.values(losses).some(Boolean)}
        <h2>{t('Why you lost')}</h2>
        <Losses {losses} />
      {/if}
      <h2>{t('Every level')}</h2>
      <Table
        label={t('Games by level')}
        help={t(
          'A game that you give up counts as played, and ends a streak. A streak is wins in a row.',
        )}
        headings={[
          t('Level', {}, 'difficulty'),
          t('Played', {}, 'number of games'),
          t('Won', {}, 'number of games'),
          t('Streak'),
          t('Best streak'),
        ]}
        rows={played.map((row) => [
          row.title,
          formatNumber(row.played),
          formatPercent(row.won / row.played),
          row.streak,
          row.longestStreak,
        ])}
      />
    {:else}
      <Note>{t('No games have been played yet. Finish one, and your progress shows here.')}</Note>
    {/if}
    {#if !isWhole}
      <Note>{t('Some games could not be studied yet, so their figures are missing.')}</Note>
    {/if}
    <div class="buttons">
      <Button
        label={t('Export CSV...')}
        help={t('Click to save the figures of every game, for a spreadsheet.')}
        shaded={hasFigures ? undefined : t('No game has been finished yet.')}
        onpress={onexport}
      />
      <Button
        label={t('Reset statistics')}
        help={t('Click to forget these figures. It asks first, and best times stay.')}
        shaded={level || hasFigures ? undefined : t('There is nothing to forget.')}
        onpress={onreset}
      />
    </div>
  </div>
</div>

<style>
  .statistics {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    max-width: 100%;
    padding: 8px;
  }
  .column {
    display: flex;
    flex: 1 1 290px;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }
  /* A table with long headings goes below the chart. */
  .column + .column {
    min-width: auto;
  }
  .advice {
    margin: 0;
    border: 1px solid var(--edge-shadow);
    padding: 6px 8px;
    background: var(--mines-advice);
  }
  h2 {
    margin: 4px 0 -2px;
    font-size: inherit;
    font-weight: var(--emphasis);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
    margin-top: auto;
    padding-top: 4px;
  }
</style>
