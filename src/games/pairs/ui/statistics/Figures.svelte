<script lang="ts">
  import { formatNumber, t } from '../../../../lib/words';
  import { Display } from '../../../../wimp';
  import {
    attemptsPerPair,
    worstCase,
    type PlayerStatistics,
    type Statistics,
  } from '../../rules/statistics';

  const { names, statistics }: { names: string[]; statistics: Statistics } = $props();

  interface Figure {
    label: string;
    help: string;
    of: (player: PlayerStatistics) => number | undefined;
  }

  const shown = (value?: number): string =>
    value === undefined ? '–' : formatNumber(value, { maximumFractionDigits: 1 });

  const width = 52;
  const figures: Figure[] = $derived([
    {
      label: t('Score'),
      help: t('This is how many pairs each player has found.'),
      of: ({ foundAt }) => foundAt.length,
    },
    {
      label: t('Avg. attempts/pair'),
      help: t(
        'This is how many attempts each player has needed, on average, to find a pair. An attempt is two cards turned.',
      ),
      of: attemptsPerPair,
    },
    {
      label: t('Worst case attempts'),
      help: t('This is the most attempts that each player has needed to find one pair.'),
      of: worstCase,
    },
    {
      label: t('Missed matches'),
      help: t(
        'This is how often each player missed, although a match for the first card had already been shown.',
      ),
      of: ({ missedMatches }) => missedMatches,
    },
  ]);
</script>

<div
  class={['figures', { solo: names.length === 1, crowd: names.length > 2 }]}
  style:--column="{width}px"
>
  <div class="row names">
    {#each names as name, seat (seat)}<span class="two-lines">{name}</span>{/each}
  </div>
  {#each figures as { label, help, of }, row (row)}
    <div class="row" data-help={help}>
      {#each statistics.players as player, seat (seat)}
        {const value = $derived(shown(of(player)))}
        <Display role="group" aria-label="{label}, {names[seat]}" {value} {width} />
        {#if seat === 0}<span class="label" aria-hidden="true">{label}</span>{/if}
      {/each}
    </div>
  {/each}
  <div
    class="row turns"
    data-help={t('The number of turns rises each time the last player misses.')}
  >
    <Display
      role="group"
      aria-label={t('Number of turns')}
      value={shown(statistics.turns)}
      {width}
    />
    <span aria-hidden="true">{t('Number of turns')}</span>
  </div>
</div>

<style>
  .figures {
    /* Nothing here is pressed, so it need not grow for a finger. */
    --gadget: 26px;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    contain: inline-size;
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  .names {
    justify-content: space-between;
    gap: 12px;
  }
  .label {
    flex: 1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .turns,
  .solo .row {
    flex-direction: row-reverse;
  }
  .solo .label {
    text-align: right;
  }
  /* Three or four players stand in columns, after the labels. */
  .crowd {
    font-size: 13px;
    line-height: 13px;
  }
  .crowd .label {
    order: -1;
    text-align: right;
  }
  .crowd .names {
    justify-content: flex-end;
    gap: var(--gap);
    line-height: 18px;
  }
  .crowd .names span {
    width: var(--column);
    text-align: center;
  }
</style>
