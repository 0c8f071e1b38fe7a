<!-- Opens the question about a list that has just been taken. -->
<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import type { ListIntake } from './list-intake.svelte';

  const { lists }: { lists: ListIntake } = $props();
</script>

{#if lists.canAskAgain}
  <div>
    <Button
      label={t('Divide differently...')}
      help={t('Click to choose how the list that you have just added is read.')}
      onpress={() => lists.askAgain()}
    />
  </div>
{/if}
