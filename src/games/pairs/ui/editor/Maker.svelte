<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button, useWindow } from '../../../../wimp';
  import listPicture from './from-list.svg';
  import photosPicture from './from-photos.svg';

  const { onphotos, onlist }: { onphotos: () => void; onlist: () => void } = $props();
  const window = useWindow();

  function choose(start: () => void): void {
    window.close();
    start();
  }
</script>

<div class="ways">
  <Button
    label={t('From photos')}
    help={t('Click to pick photos or other pictures. Each one makes a pair of cards.')}
    icon={photosPicture}
    data-autofocus
    onpress={() => choose(onphotos)}
  >
    <strong>{t('From photos')}</strong>
    <small>{t('Each one makes a pair')}</small>
  </Button>
  <Button
    label={t('From a list')}
    help={t('Click to paste, type or pick a list of words and what they match.')}
    icon={listPicture}
    onpress={() => choose(onlist)}
  >
    <strong>{t('From a list')}</strong>
    <small>{t('Words or a spreadsheet')}</small>
  </Button>
</div>

<style>
  .ways {
    --button-flow: column;
    --button-icon: 108px;
    --button-width: 156px;
    display: flex;
    justify-content: center;
    gap: 10px;
    padding: 12px;
  }
  .ways > :global(button) {
    width: var(--button-width);
  }
  strong {
    font-size: 18px;
  }
  small {
    padding-bottom: 10px;
    font-size: 13px;
  }
</style>
