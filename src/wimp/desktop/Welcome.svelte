<script lang="ts">
  import { t } from '../../lib/words';
  import Dialogue from '../dialogues/Dialogue.svelte';
  import { screen } from '../screen.svelte';
</script>

<Dialogue
  buttons={[
    {
      label: t('OK'),
      help: t("Click to close this window. The Desktop icon's menu brings it back."),
    },
  ]}
>
  <div>
    {#if screen.coarse}
      <p>{t('To play, tap a game on the icon bar, below.')}</p>
      <p>
        {t('For a menu, tap the arrow beside an icon, or hold a finger on an icon or a window.')}
      </p>
    {:else}
      <p>{t('To play, click a game on the icon bar, below.')}</p>
      <p>
        {t(
          'For a menu, click the arrow above an icon, or press the middle or right button over it.',
        )}
      </p>
      <p>{t('By keyboard, Tab and F8 move about, and Shift+F10 opens a menu.')}</p>
    {/if}
  </div>
</Dialogue>

<style>
  div {
    max-width: 310px;
  }
  p {
    margin: 6px 0;
  }
</style>
