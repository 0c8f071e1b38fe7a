<script lang="ts">
  import { t } from '../../lib/words';
  import { install, canInstall } from '../../platform/installing';
  import type { DialogueButton } from '../dialogues/dialogue-button';
  import Dialogue from '../dialogues/Dialogue.svelte';

  const { onbackup }: { onbackup: () => void } = $props();
  /** Every browser on an iPad or an iPhone is Safari underneath. */
  const isSafari = navigator.vendor.startsWith('Apple');
  const hasHomeScreen = isSafari && navigator.maxTouchPoints > 0;
  const installing = $derived({
    label: t('Install'),
    help: t('Click to install Diversions as an app, whose storage the browser keeps.'),
    action: install,
  });
  const buttons: DialogueButton[] = $derived([
    {
      label: t('Not now'),
      help: t('Click to carry on. You will not be told again.'),
      cancels: true,
    },
    ...(canInstall() ? [installing] : []),
    {
      label: t('Save backup...'),
      help: t('Click to save all your games, times, choices and card sets as one file.'),
      action: () => onbackup(),
    },
  ]);
</script>

<Dialogue {buttons}>
  <p role="status">
    {t('This browser has not promised to keep your card sets and times.')}
    {isSafari
      ? t('It erases them after a week without a visit.')
      : t('It may erase them when the device is short of space.')}
    {#if canInstall()}
      {t('Install Diversions, or save a backup.')}
    {:else if hasHomeScreen}
      {t('Save a backup. You can also use Add to Home Screen, and restore the backup there.')}
    {:else}
      {t('Save a backup to be safe.')}
    {/if}
  </p>
</Dialogue>

<style>
  p {
    max-width: 330px;
    margin: 6px 0;
  }
</style>
