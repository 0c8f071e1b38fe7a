<script lang="ts">
  import Dialogue from '../dialogues/Dialogue.svelte';
</script>

<Dialogue
  buttons={[
    {
      label: 'Later',
      help: 'Click to carry on. You will get the new release when you next open Diversions.',
      cancels: true,
    },
    {
      label: 'Reload',
      help: 'Click to change to the new release now. Your games are kept.',
      action: () => location.reload(),
    },
  ]}
>
  <p role="status">A new release of Diversions is ready.</p>
</Dialogue>

<style>
  p {
    margin: 6px 0;
  }
</style>
