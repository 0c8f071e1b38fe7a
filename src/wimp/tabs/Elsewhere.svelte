<!-- What stands in place of a game that another tab has taken. -->
<script lang="ts">
  import { t } from '../../lib/words';
  import Button from '../gadgets/Button.svelte';
  import type { Claim } from './claim.svelte';

  const { claim }: { claim: Claim } = $props();
</script>

<span role="status">{t('This game is open in another tab.')}</span>
<Button
  label={t('Play here')}
  help={t('Click to carry on with the game in this tab, from where it has got to.')}
  isDefault
  data-autofocus
  onpress={() => claim.takeIfShown()}
/>
