<script lang="ts">
  import { t } from '../../../../lib/words';
  import { knownCount, type LessonProgress } from '../../rules/lesson/progress';
  import { knownInWords } from './lesson-words';

  const { progress }: { progress: LessonProgress } = $props();
  const known = $derived(knownCount(progress));
  const words = $derived(knownInWords(progress));
</script>

<div
  class="bar"
  role="progressbar"
  aria-label={t('Pairs known')}
  aria-valuenow={known}
  aria-valuemax={progress.misses.length}
  aria-valuetext={words}
  data-help={t('A pair is known once you have matched it without a miss.')}
>
  <div>{words}</div>
  <div class="filled" style:--left="{100 - (100 * known) / progress.misses.length}%">{words}</div>
</div>

<style>
  .bar {
    display: grid;
    width: 100%;
    border: 1px solid var(--table-ink);
    border-radius: calc(1em * var(--table-rounding));
    overflow: hidden;
    background: var(--table-well);
    font-size: max(13px, 0.85em);
    font-weight: bold;
    line-height: 1.7;
    text-align: center;
  }
  .bar div {
    grid-area: 1 / 1;
  }
  /* The words are there twice, so that they change colour where the bar passes under them. */
  .filled {
    background: var(--table-turn-ring);
    color: var(--pairs-card-ink);
    clip-path: inset(0 var(--left) 0 0);
    transition: clip-path 300ms ease-out;
  }
</style>
