<script lang="ts">
  import { ChoicesDialogue, Group, Note, NumberField, Option } from '../../../../wimp';
  import BoardGroup from './BoardGroup.svelte';
  import { pairsChoices } from './choices';
  import type { ChoicesForm } from './choices-form.svelte';
  import PlayersGroup from './PlayersGroup.svelte';

  const { form }: { form: ChoicesForm } = $props();
  const { showFor } = pairsChoices;

  const { draft } = $derived(form);
  const values = $derived(draft.values);
</script>

<ChoicesDialogue {draft}>
  <PlayersGroup {draft} adaptiveLevel={form.adaptiveLevel} onadaptive={() => form.refresh()} />
  <BoardGroup {draft} cardSets={form.cardSets} onlistsets={() => form.refresh()} />
  <Group title="Play">
    <NumberField
      label="Show cards for"
      help="How long two turned cards stay face up, in half-seconds."
      unit="½s"
      bumps
      min={showFor.min}
      max={showFor.max}
      bind:value={values.showFor}
    />
    <Option
      label="Use sounds"
      help="When this is on, turning a card plays its sound, if its card set has one."
      bind:checked={values.useSounds}
    />
  </Group>
  <Note>Changes take effect in the next new game.</Note>
</ChoicesDialogue>
