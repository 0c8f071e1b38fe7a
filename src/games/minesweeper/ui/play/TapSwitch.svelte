<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';

  const { tapFlags, onchange }: { tapFlags: boolean; onchange: (tapFlags: boolean) => void } =
    $props();
</script>

<Button
  label={t('Tap flags')}
  help={t(
    'Click to swap what a finger does. While this is pressed in, a tap flags and a long press opens.',
  )}
  aria-pressed={tapFlags}
  onpress={() => onchange(!tapFlags)}
>
  <svg viewBox="2 2 12 12" width="18" height="18" aria-hidden="true">
    <path d="M9 7h1.4v3.6L13 12v1.4H6V12l3-1.4z" />
    <path
      d="M10.4 2.6v6.8H9L2.6 6 9 2.6z"
      fill={tapFlags ? 'var(--mines-flag)' : 'var(--mines-flag-unlit)'}
    />
  </svg>
  {t('Tap flags')}
</Button>
