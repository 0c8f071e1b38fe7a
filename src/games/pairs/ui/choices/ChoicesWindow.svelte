<script lang="ts">
  import {
    BumpField,
    ChoicesDialogue,
    Draft,
    Group,
    Note,
    NumberField,
    PopUpField,
  } from '../../../../wimp';
  import type { CardSetSummary } from '../../cardsets/card-set';
  import { evenBoard, mostDifferentCards, sideStep } from '../../rules/board-size';
  import { listCardSets } from '../library/library';
  import { pairsChoices, type PairsChoices } from './choices';

  let { choices, cardSets }: { choices: PairsChoices; cardSets: CardSetSummary[] } = $props();
  const { forgetfulness, columns, rows, differentCards } = pairsChoices;

  const draft = $derived(new Draft(choices));
  const size = $derived(evenBoard(draft.values));
  const chosenSet = $derived(cardSets.find(({ id }) => id === draft.values.cardSet));
  const mostDifferent = $derived(
    mostDifferentCards(size, chosenSet?.pairCount ?? differentCards.max),
  );
  const options = $derived([
    ...cardSets.map(({ id, name }) => ({ value: id, label: name })),
    ...(chosenSet
      ? []
      : [{ value: draft.values.cardSet, label: '(missing)', shaded: 'this card set has gone.' }]),
  ]);
</script>

<ChoicesDialogue {draft}>
  <Group title="Players">
    <NumberField
      label="Forgetfulness"
      help="The chance that the computer forgets each card it knows, whenever play passes to it. At 0% it never forgets, and at 100% it plays at random."
      unit="%"
      slider
      min={forgetfulness.min}
      max={forgetfulness.max}
      bind:value={draft.values.forgetfulness}
    />
  </Group>
  <Group title="Board">
    <PopUpField
      label="Card set"
      title="Card sets"
      help="The pictures on the cards. To add a set, drop a sprite file on Pairs."
      {options}
      onopen={async () => (cardSets = await listCardSets())}
      bind:value={draft.values.cardSet}
    />
    <BumpField
      label="Columns"
      caption="Size"
      help="How many cards lie across the board. If the rows are odd, it moves in twos."
      min={columns.min}
      max={columns.max}
      step={sideStep(size.rows)}
      bind:value={() => size.columns, (columns) => Object.assign(draft.values, size, { columns })}
    >
      <BumpField
        label="Rows"
        caption="by"
        help="How many cards lie down the board. If the columns are odd, it moves in twos."
        min={rows.min}
        max={rows.max}
        step={sideStep(size.columns)}
        bind:value={() => size.rows, (rows) => (draft.values.rows = rows)}
      />
    </BumpField>
    <BumpField
      label="Different cards"
      help="How many different pictures are dealt. Fewer make an easier game."
      min={differentCards.min}
      max={mostDifferent}
      bind:value={
        () => Math.min(draft.values.differentCards, mostDifferent),
        (count) => (draft.values.differentCards = count)
      }
    />
  </Group>
  <Note>Changes take effect in the next new game.</Note>
</ChoicesDialogue>
