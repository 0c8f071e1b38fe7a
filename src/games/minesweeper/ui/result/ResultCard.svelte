<script lang="ts">
  import { getAbortSignal, tick, untrack } from 'svelte';
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import type { Result } from '../../store/result.svelte';
  import { watchAgain } from '../replays/watch-again';
  import type { MinesweeperSession } from '../session/session';
  import { catchUp } from '../statistics/studying';
  import { inSeconds } from '../words/figure-words';
  import BestTimeName from './BestTimeName.svelte';
  import cup from './cup.svg';
  import Figures from '../board/Figures.svelte';
  import RecentWins from './RecentWins.svelte';
  import { resultWords } from './result-words';
  import ResultLines from './ResultLines.svelte';

  interface Props {
    session: MinesweeperSession;
    result: Result;
    /** For a phone: as low as it can be, unless the field leaves room. */
    compact: boolean;
  }

  const { session, result, compact }: Props = $props();
  const { state: ended, figures } = $derived(result);
  const won = $derived(ended.progress.phase === 'won');
  const words = $derived(resultWords(ended, figures, result.standing));
  // After a stage is cleared, the way on is its own Next stage.
  const leads = $derived(!(won && ended.setUp.kind === 'stages'));

  let shown: AbortSignal;
  $effect(() => {
    shown = getAbortSignal();
    untrack(() => void result.entered?.then(() => catchUp(session.task.signal)));
  });

  const showFigures = (): Promise<void> =>
    session.task.use(async () =>
      (await import('../statistics/open-figures')).openFigures(session, result, shown),
    );

  // The button goes with the result, so the keyboard is handed back to the field.
  async function playAgain(): Promise<void> {
    const window = session.task.window('main');
    await session.newGame();
    await tick();
    window?.takeFocus();
  }
</script>

<div class={['result', { compact }]} role="group" aria-label={t('Result')}>
  <div class={['banner', { won }]} data-help={t('This is how the game ended.')}>
    {#if won}<img src={cup} alt="" />{/if}
    <p class="headline">{words.headline}</p>
    <p class="time" data-help={t('These are the seconds from your first click to your last.')}>
      {inSeconds(figures.milliseconds)} <small>{t('s')}</small>
    </p>
    {#if words.margin}<p class="margin">{words.margin}</p>{/if}
    {#if words.note}<p class="note">{words.note}</p>{/if}
  </div>
  <Figures {figures} layout={compact ? 'line' : 'boxes'} />
  {#if result.recentWins.length > 1}
    <div class="wins"><RecentWins times={result.recentWins} /></div>
  {/if}
  <ResultLines {session} {result} />
  <div class="actions">
    {#if result.standing?.place}
      <BestTimeName {result} onname={(playerName) => session.choices.save({ playerName })} />
    {/if}
    <div class="looking-back">
      <Button
        label={t('Watch again')}
        help={t('Click to watch the game that has just ended.')}
        onpress={() => watchAgain(session)}
      />
      <Button
        label={t('More figures')}
        help={t('Click to see all the figures of this game.')}
        onpress={showFigures}
      >
        {t('More')}
      </Button>
    </div>
    <Button
      label={t('Play again')}
      help={t('Click to start a new game.')}
      isDefault={leads}
      onpress={playAgain}
    />
  </div>
</div>

<style>
  .result {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    height: 100%;
    min-height: 0;
  }
  .banner {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    border: 2px solid;
    border-color: var(--slab-in);
    padding: 6px 4px;
    background: var(--field-background);
    text-align: center;
  }
  .won {
    flex: 1 1 auto;
    max-height: 290px;
    background: var(--chosen);
  }
  /* The cup takes what height is left, so a short window loses some of the picture, not words. */
  img {
    flex: 1 1 0;
    width: 100%;
    min-height: 40px;
    max-height: 116px;
    object-fit: contain;
    animation: arrive 0.45s cubic-bezier(0.3, 1.6, 0.5, 1);
  }
  p {
    margin: 0;
  }
  .headline {
    font: bold 20px/1.2 var(--headline-font);
  }
  .time {
    font-size: 20px;
    font-weight: bold;
    line-height: 1.05;
    white-space: nowrap;
  }
  .won .time {
    font-size: 40px;
  }
  small {
    font-size: max(13px, 0.5em);
  }
  .margin {
    border-radius: 1em;
    padding: 2px 12px;
    background: var(--default-button-face);
    color: var(--default-button-text);
    font-size: 16px;
    font-weight: bold;
    animation: arrive 0.3s ease-out;
  }
  .note {
    font-size: 13px;
  }
  .wins {
    display: contents;
  }
  .actions {
    display: grid;
    gap: var(--gap);
    margin-top: auto;
  }
  .looking-back {
    --button-width: var(--gadget);
    display: flex;
    gap: var(--gap);
  }
  .looking-back > :global(*) {
    flex: 1 1 auto;
  }

  .compact {
    gap: 3px;
    height: auto;
    background: var(--window-face);
  }
  .compact .banner {
    flex-flow: row wrap;
    gap: 0 8px;
    padding: 2px 4px;
  }
  .compact img {
    flex: none;
    width: 42px;
    height: 28px;
    min-height: 0;
  }
  .compact .headline {
    font-size: 16px;
  }
  .compact .time {
    font-size: 22px;
  }
  .compact .margin {
    padding: 0 8px;
    font-size: 13px;
  }
  .compact .wins {
    display: none;
  }
  :global([data-roomy]) .compact .wins {
    display: grid;
    height: 60px;
  }
  :global([data-roomy]) .compact .won .time {
    font-size: 32px;
  }
  /* The buttons stay in view while a long verdict scrolls. */
  .compact .actions {
    position: sticky;
    bottom: 0;
    background: var(--window-face);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .compact .actions > :global(*) {
    flex: 1 1 96px;
  }

  :global([data-look='1995']) .banner {
    background: none;
  }
  :global([data-look='1995']) img {
    display: none;
  }
  :global([data-look='1995']) .headline {
    font-family: inherit;
  }
  :global([data-look='1995']) .margin {
    animation: none;
  }
  :global([data-look='1995']) .won {
    flex-grow: 0;
  }
  @keyframes arrive {
    from {
      transform: scale(0.4);
    }
  }
</style>
