<script lang="ts">
  import { BumpField, ChoicesDialogue, Draft, Group, NumberField, Option } from '../../../../wimp';
  import { usualRates } from '../../rules/annoying/annoyances';
  import { declaredChoices, type MinesweeperChoices } from './choices';

  const { choices, onapply }: { choices: MinesweeperChoices; onapply: () => void } = $props();
  const draft = $derived(new Draft(choices));
  const { squareSize, longPress } = declaredChoices;
  const ownTimes = 'It counts from the next first click, and has best times of its own.';
  const rates = [
    ['lies', 'Lying numbers', 'of the numbers are wrong'],
    ['hiding', 'Hiding squares', 'of your moves cover some squares again'],
    ['popUps', 'Pop-ups', 'of your moves bring up a box'],
    ['moving', 'Moving board', 'of your moves make the board jump'],
  ] as const;
</script>

<ChoicesDialogue {draft} {onapply}>
  <Group title="Classic rules">
    <Option
      label="First click opens an area"
      help="When this is on, no mine lies next to the first square that you open. {ownTimes}"
      bind:checked={draft.values.openingStart}
    />
    <Option
      label="Flag every mine to win"
      help="When this is on, you must also flag all the mines, as on the Atari ST. {ownTimes}"
      bind:checked={draft.values.flagToWin}
    />
    <Option
      label="No guessing"
      help="When this is on, every board can be finished by logic alone. {ownTimes}"
      bind:checked={draft.values.noGuessing}
    />
  </Group>
  <Group title="Mouse and touch">
    <Option
      label="Question marks"
      help="When this is on, flagging a square again puts a question mark on it."
      bind:checked={draft.values.questionMarks}
    />
    <Option
      label="A click on a number chords"
      help="When this is on, a click on a number whose flags are all placed opens its other neighbours."
      bind:checked={draft.values.clickChords}
    />
    <Option
      label="Middle button chords"
      help="When this is on, the middle button chords on the field, and does not open the menu there."
      bind:checked={draft.values.middleChords}
    />
    <BumpField
      label="Long press"
      help="How long a finger must stay on a square to flag it, in thousandths of a second."
      min={longPress.min}
      max={longPress.max}
      step={50}
      unit="ms"
      bind:value={draft.values.longPress}
    />
  </Group>
  <Group title="Look and sound">
    <BumpField
      label="Square size"
      help="The smallest that squares are drawn. They grow to fill a larger window."
      min={squareSize.min}
      max={squareSize.max}
      step={4}
      unit="pixels"
      bind:value={draft.values.squareSize}
    />
    <Option
      label="Sounds"
      help="When this is on, moves make quiet sounds, at the desktop's volume."
      bind:checked={draft.values.sounds}
    />
  </Group>
  <Group title="Annoying mode">
    {#each rates as [rate, label, effect] (rate)}
      <NumberField
        {label}
        help="This many {effect}, from the next game. 0 turns it off. At any rate but {usualRates[
          rate
        ]}%, a game enters no best times."
        min={0}
        max={100}
        bumps
        unit="%"
        bind:value={draft.values[rate]}
      />
    {/each}
  </Group>
</ChoicesDialogue>
