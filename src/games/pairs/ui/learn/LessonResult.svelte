<script lang="ts">
  import { onMount } from 'svelte';
  import { formatNumber, t } from '../../../../lib/words';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import { announce, Button } from '../../../../wimp';
  import { lessonStars, rightFirstTime, toLookAtAgain } from '../../rules/lesson/progress';
  import { mostStars } from '../../rules/stars';
  import type { LiveLesson } from '../../store/live-lesson.svelte';
  import type { PairsSession } from '../../store/pairs-types';
  import Figure from '../result/Figure.svelte';
  import { timeTaken } from '../result/result-words';
  import StarRow from '../result/StarRow.svelte';
  import HandIn from './HandIn.svelte';
  import KeepButton from './KeepButton.svelte';
  import { scoreInWords, secondsOf } from './lesson-words';
  import LessonPage from './LessonPage.svelte';
  import PairList from './PairList.svelte';
  import ProgressBar from './ProgressBar.svelte';

  interface Props {
    session: PairsSession;
    lesson: LiveLesson;
    addresses: PictureAddresses;
  }

  const { session, lesson, addresses }: Props = $props();
  const { progress, cards, isFinished } = $derived(lesson);
  const again = $derived(toLookAtAgain(progress));
  const stars = $derived(lessonStars(progress));
  const headline = $derived.by(() => {
    if (!isFinished) return t('So far');
    return stars === mostStars ? t('Brilliant!') : t('Well done!');
  });

  onMount(() => announce(`${headline} ${scoreInWords(progress)}`));
</script>

{#snippet study()}
  <PairList title={t('To look at again')} pairs={again} {cards} {addresses} />
{/snippet}

<LessonPage
  label={t('Result')}
  help={t('This is the result of your lesson.')}
  {headline}
  isFestive={isFinished}
  study={again.length > 0 ? study : undefined}
>
  {#if isFinished}
    <StarRow {stars} help={t('The more pairs you get right first time, the more stars.')} />
  {:else}
    <ProgressBar {progress} />
  {/if}
  <div class="figures">
    <Figure {...timeTaken(secondsOf(progress.time))} />
    <Figure
      figure={formatNumber(rightFirstTime(progress))}
      caption={t(
        'of {count} right first time',
        { count: cards.pairs.length },
        'under a number of pairs',
      )}
    />
  </div>
  {#snippet fields()}<HandIn task={session.task} {lesson} />{/snippet}
  {#snippet buttons()}
    <KeepButton {session} {lesson} />
    <Button
      label={isFinished ? t('Learn again') : t('Carry on')}
      help={isFinished
        ? t('Click to learn these cards again from the beginning. This result is not kept.')
        : t('Click to go back to the lesson, where you left it.')}
      isDefault={!isFinished}
      onpress={() => (isFinished ? lesson.startAgain() : lesson.amend({ isStopped: false }))}
    />
  {/snippet}
</LessonPage>

<style>
  .figures {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: calc(18 * var(--result-unit));
    width: 100%;
  }
  .figures > :global(p) {
    align-content: center;
  }
</style>
