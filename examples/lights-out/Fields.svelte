<script lang="ts">
  import type { FieldsProps } from '../../src/kit';
  import { t } from '../../src/lib/words';
  import { BumpField } from '../../src/wimp';
  import type { LightsOut } from './choices';

  const { draft }: FieldsProps<LightsOut> = $props();
  const help = $derived(t('How many lights lie along a side.'));
</script>

<BumpField label={t('Size')} {help} min={3} max={7} bind:value={draft.values.side} />
