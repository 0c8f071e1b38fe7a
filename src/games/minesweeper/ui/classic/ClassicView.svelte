<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import { askForHint, takeBack, whyNoHelp } from '../help/ask-for-help';
  import CoachPanel from '../help/CoachPanel.svelte';
  import { dealNoGuess } from '../help/deal-no-guess';
  import icon from '../help/hint.svg';
  import PlayView from '../play/PlayView.svelte';
  import { playedGame } from '../session/played-game.svelte';
  import type { GameProps } from '../session/session';

  interface Props extends GameProps {
    /** Takes the place of the usual line. */
    status?: Snippet;
    legend?: Snippet;
    /** Goes above the coach and the result. */
    children?: Snippet;
  }

  const { session, game, status: ownStatus, legend, children }: Props = $props();
  const played = $derived(playedGame(game));
  const noGuessing = $derived(game.state.rules.noGuessing);

  $effect(() => {
    const [waiting, signal] = [played, getAbortSignal()];
    if (!waiting.opening) return;
    if (game.isRunning) void session.task.use(() => dealNoGuess(session.task, waiting, signal));
    else waiting.opening = undefined;
  });
</script>

<PlayView {session} {game} {legend}>
  {#snippet buttons()}
    <Button
      label={t('Hint')}
      {icon}
      help={t('Click, or press H, to be shown where to look, and again for the answer.')}
      shaded={whyNoHelp(played.state)}
      onpress={() => askForHint({ session, game })}
    />
  {/snippet}
  {#snippet status()}{#if ownStatus}{@render ownStatus()}{:else if noGuessing}
      <p data-help={t('This board can be finished by logic alone.')}>
        {played.opening ? t('Finding a board...') : t('No guessing')}
      </p>
    {/if}{/snippet}
  {@render children?.()}
  <CoachPanel
    game={played}
    ontakeback={() => takeBack({ session, game })}
    onlesson={(id) =>
      session.task.use(async () => (await import('../learn/open-learn')).openLesson(session, id))}
  />
</PlayView>

<style>
  p {
    margin: 0;
    font-size: 13px;
    line-height: 15px;
    text-align: center;
  }
</style>
