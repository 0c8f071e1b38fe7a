<script lang="ts">
  import { t } from '../../../../lib/words';
  import type { ViewProps } from '../../../../kit';
  import { Button } from '../../../../wimp';
  import type { PairsTypes } from '../../store/pairs-types';

  const { session }: ViewProps<PairsTypes> = $props();
</script>

<Button
  label={t('Play again')}
  help={t('Click to deal a new game.')}
  isDefault
  onpress={() => session.newGame()}
/>
