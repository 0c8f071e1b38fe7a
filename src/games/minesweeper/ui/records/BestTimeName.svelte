<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { announce, TextInput } from '../../../../wimp';
  import { Result } from '../../store/result.svelte';
  import { declaredChoices, type MinesweeperChoices } from '../choices/choices';
  import { inSeconds } from './figure-words';

  const { result, choices }: { result: Result; choices: MinesweeperChoices } = $props();

  let name = $state(untrack(() => result.player));

  // Each letter is kept as it is typed, so the next game can start at any moment.
  function typed(text: string): void {
    name = text;
    const playerName = text.trim() || declaredChoices.playerName.initial;
    void choices.save({ playerName });
    void result.rename(playerName);
  }

  onMount(() => {
    announce(
      `You won in ${inSeconds(result.figures.milliseconds)} seconds: best time number ${result.place}.`,
    );
  });
</script>

<div>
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

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    white-space: nowrap;
  }
  div > :global(input) {
    flex: 1;
    min-width: 0;
    max-width: 180px;
  }
</style>
