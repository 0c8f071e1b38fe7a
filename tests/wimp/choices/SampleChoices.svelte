<script>
  import {
    BumpField,
    ChoicesDialogue,
    NumberField,
    Option,
    WritableField,
  } from '../../../src/wimp';
  import { provideHost } from '../../../src/wimp/dialogues/host';

  const { draft, close } = $props();
  const values = $derived(draft.values);
  provideHost({ close: () => close() });
</script>

<ChoicesDialogue {draft}>
  <WritableField label="Name" help="" bind:value={values.name} />
  <NumberField label="Skill" help="" min={0} max={100} slider bind:value={values.skill} />
  <BumpField label="Size" help="" min={4} max={8} step={2} bind:value={values.size} />
  <Option label="Sounds" help="" bind:checked={values.sounds} />
</ChoicesDialogue>
