<!-- The same height before and after a game, so that the window does not jump at the end. -->
<script lang="ts">
  import { formatPercent, t } from '../../../../lib/words';
  import { efficiency, type Figures } from '../../rules/figures';
  import { inSeconds, rateOf } from '../words/figure-words';

  const { figures }: { figures?: Figures } = $props();

  const columns: [string, (figures: Figures) => string | number, string][] = [
    [
      t('Time'),
      ({ milliseconds }) => inSeconds(milliseconds),
      t('After a game, this shows the seconds from your first click to your last.'),
    ],
    [
      t('3BV'),
      ({ solved, bbbv }) => (solved < bbbv ? `${solved}/${bbbv}` : bbbv),
      t('After a game, this shows the fewest left clicks that clear the board.'),
    ],
    [
      t('3BV/s'),
      ({ solved, milliseconds }) => rateOf(solved, milliseconds),
      t('After a game, this shows how much of the 3BV you did each second.'),
    ],
    [
      t('Clicks'),
      ({ clicks }) => clicks,
      t('After a game, this shows your left clicks, right clicks and chords, useful or not.'),
    ],
    [
      t('Efficiency'),
      (figures) => formatPercent(efficiency(figures)),
      t('After a game, this shows the 3BV that you did, over your clicks.'),
    ],
  ];
</script>

<dl>
  {#each columns as [term, value, help] (term)}
    <div data-help={help}>
      <dt>{term}</dt>
      <dd>{figures ? value(figures) : '–'}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    justify-content: space-between;
    justify-self: center;
    width: min(100%, 320px);
    margin: 0;
    line-height: 15px;
    text-align: center;
  }
  dt {
    color: var(--mines-caption);
    font-size: 13px;
  }
  dd {
    margin: 0;
    font-size: 13px;
  }
</style>
