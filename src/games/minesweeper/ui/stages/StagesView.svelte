<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import SquarePicture from '../field/SquarePicture.svelte';
  import Page from '../play/Page.svelte';
  import { playWith, type GameProps } from '../session/session';
  import SelectStage from './SelectStage.svelte';
  import StageView from './StageView.svelte';
  import Tutorial from './Tutorial.svelte';

  const { session, game }: GameProps = $props();
  const { pages } = $derived(session.own);
  const { stage } = $derived(session.choices.current);
  let cameFrom: typeof pages.current = 'title';

  $effect(() => {
    if (pages.current !== 'select' && pages.current !== 'tutorial') cameFrom = pages.current;
  });

  function introduce(stage: number): Promise<void> {
    pages.forNewGame = 'introduction';
    return playWith(session, { stage });
  }
</script>

{#snippet back()}
  <div class="back">
    <Button
      label={t('Back')}
      help={t('Click to go back.')}
      isDefault
      onpress={() => pages.turnTo(cameFrom)}
    />
  </div>
{/snippet}

{#if pages.current === 'title'}
  <Page title={t('Stages')}>
    <div class="title">
      <SquarePicture
        rows={[['1 white', '2 yellow', 'shield', 'mine', 'defuser', 'mystery', 'flag']]}
        side={40}
      />
      <Button
        label={t('Start game')}
        help={t('Click to play stage {stage}.', { stage })}
        isDefault
        onpress={() => playWith(session, { stage })}
      />
      <Button
        label={t('Select stage')}
        help={t('Click to choose any of the nine stages.')}
        onpress={() => pages.turnTo('select')}
      />
      <Button
        label={t('How to play')}
        help={t('Click to see what the colours and the special squares mean.')}
        onpress={() => pages.turnTo('tutorial')}
      />
      <Button
        label={t('Exit')}
        help={t('Click to go back to the start page.')}
        onpress={() => pages.turnTo('start')}
      />
    </div>
  </Page>
{:else if pages.current === 'select'}
  <Page title={t('Select stage')}>
    <SelectStage current={stage} onpick={introduce} />
    {@render back()}
  </Page>
{:else if pages.current === 'tutorial'}
  <Page title={t('How to play')}>
    <Tutorial />
    {@render back()}
  </Page>
{:else}
  <StageView {session} {game} onstage={introduce} />
{/if}

<style>
  .title {
    --button-width: 170px;
    display: grid;
    justify-items: center;
    gap: 10px;
  }
  .back {
    justify-self: end;
  }
</style>
