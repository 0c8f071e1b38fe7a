<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import { againRecording } from '../../rules/dealt';
  import { stages } from '../../rules/stages/stages';
  import SquarePicture from '../field/SquarePicture.svelte';
  import PlayView from '../play/PlayView.svelte';
  import { playDealt, playWith, type GameProps } from '../session/session';
  import Amounts from './Amounts.svelte';

  const { session, game, onstage }: GameProps & { onstage: (stage: number) => void } = $props();
  const { pages } = $derived(session.own);
  const number = $derived(Number(game.setUp.level));
  const shields = $derived(game.state.variant.shields ?? 0);

  /** A board that was shared, or is being tried again, was chosen for itself. */
  function restart(): Promise<void> {
    return game.setUp.practice
      ? playDealt(session, againRecording(game.state))
      : playWith(session, { stage: number });
  }
</script>

{#snippet introduction()}
  <h2>{t('Stage {number}', { number })}</h2>
  <Amounts stage={stages[number - 1]} />
  <Button
    label={t('Start game')}
    help={t('Click to play this stage.')}
    isDefault
    data-autofocus
    onpress={() => pages.turnTo('game')}
  />
{/snippet}

<PlayView {session} {game} cover={pages.current === 'introduction' ? introduction : undefined}>
  {#snippet buttons()}
    <Button
      label={t('Restart')}
      help={game.setUp.practice
        ? t('Click to start this board again.')
        : t('Click for a new board with the same amounts.')}
      onpress={restart}
    />
  {/snippet}
  <div class="standing">
    <span>{t('Stage {number}', { number })}</span>
    {#if game.state.progress.phase !== 'won'}
      <span data-help={t('Each shield that you hold takes the blast of one bomb.')}>
        <SquarePicture rows={[['shield']]} side={20} />
        {t('{shields, plural, one {# shield} other {# shields}}', { shields })}
      </span>
    {:else if number < stages.length}
      <Button
        label={t('Next stage')}
        help={t('Click to go on to stage {next}.', { next: number + 1 })}
        onpress={() => onstage(number + 1)}
      />
    {:else}
      <Button
        label={t('Select stage')}
        help={t('That was the last stage. Click to choose another.')}
        onpress={() => pages.turnTo('select')}
      />
    {/if}
  </div>
</PlayView>

<style>
  h2 {
    margin: 0;
    font: inherit;
    font-size: 22px;
  }
  .standing {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 20px;
    min-height: var(--gadget);
  }
</style>
