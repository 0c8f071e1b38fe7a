<script lang="ts" module>
  import type { WindowDescription } from '../../../../kit';
  import { t } from '../../../../lib/words';
  import { pickFiles } from '../../../../platform/files';
  import { Button, useWindow } from '../../../../wimp';
  import type { PairsSession } from '../../store/pairs-types';
  import { newCardSet } from './editors';
  import listPicture from './from-list.svg';
  import photosPicture from './from-photos.svg';

  export const describe = (
    session: PairsSession,
  ): WindowDescription<{ session: PairsSession }> => ({
    kind: 'panel',
    transient: true,
    title: () => t('Make a card set'),
    help: () => t('Here you choose what to make a card set from. You can drop files here too.'),
    openAt: (size, free) => ({
      x: (free.width - size.width) / 2,
      y: (free.height - size.height) / 2,
    }),
    props: { session },
  });
</script>

<script lang="ts">
  const { session }: { session: PairsSession } = $props();
  const window = useWindow();

  function fromPhotos(): void {
    window.close();
    // The picker opens only during the click.
    const picked = pickFiles({ accept: 'image/*' });
    void session.task.use(async () => (await newCardSet(session))?.take(await picked));
  }

  function fromList(): void {
    window.close();
    void session.task.use(() => newCardSet(session, 'list'));
  }
</script>

<div class="ways">
  <Button
    label={t('From photos')}
    help={t('Click to pick photos or other pictures. Each one makes a pair of cards.')}
    icon={photosPicture}
    data-autofocus
    onpress={fromPhotos}
  >
    <strong>{t('From photos')}</strong>
    <small>{t('Each one makes a pair')}</small>
  </Button>
  <Button
    label={t('From a list')}
    help={t('Click to paste, type or pick a list of words and what they match.')}
    icon={listPicture}
    onpress={fromList}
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
