<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { screen, useWindow } from '../../../../wimp';
  import type { AnnoyingRules } from '../../rules/annoying/annoying-rules';
  import type { PopUp } from '../../rules/moves';
  import PlayView from '../board/PlayView.svelte';
  import type { Table } from '../table.svelte';
  import { landing, mostShift } from './jump';
  import { taunts } from './taunts';

  const { table }: { table: Table } = $props();
  const window = useWindow();
  const { game } = $derived(table);
  const rules = (): AnnoyingRules => game.variant as AnnoyingRules;
  const waiting = $derived(table.claim.state === 'held' ? rules().popUp : undefined);
  const jumps = $derived(rules().jumps.length);

  let isButtonDown = $state(false);
  /** Each game starts in its proper place. */
  let shift = $derived(game && 0);
  /** Those of a game that is taken up again are long past. */
  let jumpsMade = $derived((game.play.variant as AnnoyingRules).jumps.length);

  $effect(() => {
    if (jumps <= jumpsMade || isButtonDown) return;
    jumpsMade = jumps;
    untrack(() => jump(rules().jumps[jumps - 1]));
  });

  function jump(by: number): void {
    const { x, y, width } = window.box;
    const to = window.fillsPage ? undefined : landing(x, by, screen.free.width - width);
    if (to !== undefined) window.moveTo({ x: to, y });
    else shift = landing(shift, by, mostShift) ?? 0;
  }

  $effect(() => {
    const [popUp, signal] = [waiting, getAbortSignal()];
    if (popUp) void untrack(() => show(popUp, signal));
  });

  async function show(popUp: PopUp, signal: AbortSignal): Promise<void> {
    const { task, choices } = table;
    void choices.save({ tauntsSeen: rules().tauntsSeen.join(' ') });
    signal.addEventListener('abort', () => rules().popUp && task.window('message')?.close());
    const answer = await task.ask(
      popUp.type === 'ask'
        ? { message: 'Are you sure?', buttons: ['No', 'Yes'] }
        : { message: taunts[popUp.line], sign: 'information', buttons: ['OK'] },
    );
    // Quit closes the box too, and that is no answer.
    if (signal.aborted || window.signal.aborted) return;
    const yes = answer?.button === 'Yes';
    game.step({ type: 'answer', yes });
    if (yes && popUp.type === 'ask') game.move(popUp.move);
  }

  const noteButtons = ({ buttons }: PointerEvent): void => void (isButtonDown = buttons !== 0);
</script>

<svelte:window
  onpointerdowncapture={noteButtons}
  onpointermovecapture={noteButtons}
  onpointerupcapture={noteButtons}
  onpointercancelcapture={noteButtons}
/>

<PlayView {table} {shift} />
