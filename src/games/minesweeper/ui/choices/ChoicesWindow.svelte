<script lang="ts">
  import { BumpField, ChoicesDialogue, Draft, Group, Option, RadioField } from '../../../wimp';
  import { levelIds, levels } from '../rules/levels';
  import { declaredChoices, describeLevel, type MinesweeperChoices } from './choices';

  const { choices, onapply }: { choices: MinesweeperChoices; onapply: () => void } = $props();
  const draft = $derived(new Draft(choices));

  const options = levelIds.map((level) => ({
    value: level,
    label: levels[level].name,
    help: `Click SELECT for ${describeLevel(level)}. Another level starts a new game.`,
  }));
</script>

<ChoicesDialogue {draft} {onapply}>
  <Group title="Game">
    <RadioField
      label="Level"
      help="How big the field is, and how many mines it hides."
      {options}
      stacked
      bind:value={draft.values.level}
    />
  </Group>
  <Group title="Squares">
    <BumpField
      label="Square size"
      help="The smallest that squares are drawn. They grow to fill a larger window."
      min={declaredChoices.squareSize.min}
      max={declaredChoices.squareSize.max}
      step={4}
      unit="pixels"
      bind:value={draft.values.squareSize}
    />
    <Option
      label="Question marks"
      help="When this is on, flagging a square again puts a question mark on it."
      bind:checked={draft.values.questionMarks}
    />
  </Group>
</ChoicesDialogue>
