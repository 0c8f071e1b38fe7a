<script lang="ts">
  import { t } from '../../lib/words';
  import Dialogue from '../dialogues/Dialogue.svelte';
</script>

<Dialogue
  buttons={[
    {
      label: t('Later'),
      help: t('Click to carry on. You will get the new release when you next open Diversions.'),
      cancels: true,
    },
    {
      label: t('Reload'),
      help: t('Click to change to the new release now. Your games are kept.'),
      action: () => location.reload(),
    },
  ]}
>
  <p role="status">{t('A new release of Diversions is ready.')}</p>
</Dialogue>

<style>
  p {
    margin: 6px 0;
  }
</style>
