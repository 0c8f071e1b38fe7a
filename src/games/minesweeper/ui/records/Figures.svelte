<!-- The same height before and after a game, so that the window does not jump at the end. -->
<script lang="ts">
  import { efficiency, type Figures } from '../../rules/figures';
  import { inSeconds, perCent, rateOf } from './figure-words';

  const { figures }: { figures?: Figures } = $props();

  const columns: [string, (figures: Figures) => string | number, string][] = [
    [
      'Time',
      ({ milliseconds }) => inSeconds(milliseconds),
      'the seconds from your first click to your last',
    ],
    [
      '3BV',
      ({ solved, bbbv }) => (solved < bbbv ? `${solved}/${bbbv}` : bbbv),
      'the fewest left clicks that clear the board',
    ],
    [
      '3BV/s',
      ({ solved, milliseconds }) => rateOf(solved, milliseconds),
      'how much of the 3BV you did each second',
    ],
    ['Clicks', ({ clicks }) => clicks, 'your left clicks, right clicks and chords, useful or not'],
    [
      'Efficiency',
      (figures) => perCent(efficiency(figures)),
      'the 3BV that you did, over your clicks',
    ],
  ];
</script>

<dl>
  {#each columns as [term, value, meaning] (term)}
    <div data-help="After a game, this shows {meaning}.">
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
    color: var(--grey-6);
    font-size: 11px;
  }
  dd {
    margin: 0;
    font-size: 13px;
  }
</style>
