<script lang="ts">
  import { untrack } from 'svelte';
  import { announce, TextInput } from '../../../../wimp';
  import { efficiency } from '../../rules/figures';
  import { declaredChoices, type MinesweeperChoices } from '../choices/choices';
  import { inSeconds, perCent, rateOf } from './figure-words';
  import type { Result } from './result.svelte';

  const { result, choices }: { result: Result; choices: MinesweeperChoices } = $props();
  const { milliseconds, bbbv, solved, clicks } = $derived(result.figures);

  let name = $state(untrack(() => choices.current.playerName));

  const figures = $derived([
    [
      'Time',
      `${inSeconds(milliseconds)} s`,
      'This is the time from your first click to your last.',
    ],
    [
      '3BV',
      solved < bbbv ? `${solved}/${bbbv}` : bbbv,
      '3BV is the fewest left clicks that clear this board.',
    ],
    [
      '3BV/s',
      rateOf(solved, milliseconds),
      'This is your speed: how much of the 3BV you did each second.',
    ],
    ['Clicks', clicks, 'This counts your left clicks, right clicks and chords, useful or not.'],
    [
      'Efficiency',
      perCent(efficiency(result.figures)),
      'This is the 3BV that you did, over your clicks.',
    ],
  ] as const);

  // Each letter is kept as it is typed, so the next game can start at any moment.
  function typed(text: string): void {
    name = text;
    const playerName = text.trim() || declaredChoices.playerName.initial;
    void choices.save({ playerName });
    void result.rename(playerName);
  }

  $effect(() => {
    if (result.place)
      announce(`You won in ${inSeconds(milliseconds)} seconds: best time number ${result.place}.`);
  });
</script>

<dl>
  {#each figures as [term, value, help] (term)}
    <div data-help={help}>
      <dt>{term}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
{#if result.place}
  <div class="record">
    <span>{result.place === 1 ? 'Best time!' : `Best time no. ${result.place}`}</span>
    <TextInput
      label="Your name"
      help="This time is in the best times under this name. Type to change it."
      width={80}
      maxlength={declaredChoices.playerName.maxLength}
      onfocus={({ currentTarget }) => currentTarget.select()}
      bind:value={() => name, typed}
    />
  </div>
{/if}

<style>
  dl,
  dl div,
  .record {
    display: flex;
    align-items: center;
    gap: 0 var(--gap);
    margin: 0;
  }
  dl {
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 12px;
    font-size: 13px;
    line-height: 17px;
  }
  dt {
    color: var(--grey-6);
  }
  dd {
    margin: 0;
  }
  .record {
    justify-content: center;
    white-space: nowrap;
  }
  .record > :global(input) {
    flex: 1;
    min-width: 0;
    max-width: 180px;
  }
</style>
