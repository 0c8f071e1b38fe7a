<script lang="ts">
  import { formatPercent, t } from '../../../../lib/words';
  import { efficiency, type Figures } from '../../rules/figures';
  import { rateOf } from '../words/figure-words';

  const { figures, compact }: { figures: Figures; compact: boolean } = $props();

  const columns: [string, (figures: Figures) => string | number, string][] = [
    [
      t('3BV'),
      ({ solved, bbbv }) => (solved < bbbv ? `${solved}/${bbbv}` : bbbv),
      t('This is the fewest left clicks that clear the board.'),
    ],
    [
      t('3BV/s'),
      ({ solved, milliseconds }) => rateOf(solved, milliseconds),
      t('This is how much of the 3BV you did each second.'),
    ],
    [
      t('Clicks'),
      ({ clicks }) => clicks,
      t('These are your left clicks, right clicks and chords, useful or not.'),
    ],
    [
      t('Efficiency'),
      (figures) => formatPercent(efficiency(figures)),
      t('This is the 3BV that you did, over your clicks.'),
    ],
  ];
</script>

<dl class:compact>
  {#each columns as [term, value, help] (term)}
    <div data-help={help}>
      <dt>{term}</dt>
      <dd>{value(figures)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px 6px;
    margin: 0;
    font-size: 13px;
    text-align: center;
  }
  dd {
    margin: 0;
    font-weight: var(--emphasis);
  }
  dl:not(.compact) dd {
    border: 2px solid;
    border-color: var(--slab-in);
    background: var(--field-background);
    font-size: 15px;
    line-height: 18px;
  }
  .compact {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0 8px;
  }
  .compact div {
    display: flex;
    gap: var(--gap);
  }
</style>
