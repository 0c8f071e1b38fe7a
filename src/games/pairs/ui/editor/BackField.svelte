<script lang="ts">
  import { t } from '../../../../lib/words';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import { Button, Field } from '../../../../wimp';
  import type { Editing } from './editing.svelte';
  import { takeDrops } from './take-drops';
  import Thumbnail from './Thumbnail.svelte';

  const { editing, addresses }: { editing: Editing; addresses: PictureAddresses } = $props();
  const { draft } = $derived(editing);
  const { back } = $derived(draft.contents);
</script>

<Field caption={t('Back', {}, 'of a card')} help={t('This is the back of every card.')}>
  <div class="row" {@attach takeDrops((files) => editing.take(files, 'back'))}>
    <Thumbnail shown={back && { picture: back }} shape={draft.cardSize} {addresses} />
    <Button
      label={t('Choose back...')}
      help={t('Click to pick a picture for the back of the cards.')}
      onpress={() => editing.pick('pictures', 'back')}
    />
    <Button
      label={t('Plain back')}
      help={t('Click to use the plain back.')}
      shaded={back ? undefined : t('The back is plain already.')}
      onpress={() => draft.change({ back: undefined })}
    />
  </div>
</Field>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
</style>
