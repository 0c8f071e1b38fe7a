<!-- What stands in place of a game that another tab has taken. -->
<script lang="ts">
  import Button from '../gadgets/Button.svelte';
  import type { Claim } from './claim.svelte';

  const { claim }: { claim: Claim } = $props();
</script>

<span role="status">This game is open in another tab.</span>
<Button
  label="Play here"
  help="Click to carry on with the game in this tab, from where it has got to."
  isDefault
  data-autofocus
  onpress={() => claim.takeIfShown()}
/>
