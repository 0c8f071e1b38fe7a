<script lang="ts">
  import { t } from '../../lib/words';
  import Button from '../gadgets/Button.svelte';
  import DisplayField from '../gadgets/DisplayField.svelte';
  import type { ActionButton } from '../input/buttons';
  import { useHost } from './host';

  interface Props {
    name: string;
    purpose: string;
    credit?: string;
    release?: typeof __RELEASE__;
  }

  const { name, purpose, credit, release = __RELEASE__ }: Props = $props();
  const host = useHost();

  function openWebsite(button: ActionButton): void {
    open(release.homepage, '_blank', 'noopener');
    if (button === 'select') host?.close();
  }
</script>

<div class="fields keeps-columns">
  <DisplayField label={t('Name')} help={t("This is the program's name.")} value={name}>
    {#if release.homepage}<Button
        label={t('Website')}
        help={t("Click to open the program's website.")}
        onpress={openWebsite}
      />{/if}
  </DisplayField>
  <DisplayField label={t('Purpose')} help={t('This is what the program is for.')} value={purpose} />
  <DisplayField
    label={t('Author')}
    help={t('This is who wrote the program.')}
    value={release.author}
  />
  <DisplayField
    label={t('Version')}
    help={t("This is the program's version.")}
    value={release.version}
  />
  {#if credit}<p>{credit}</p>{/if}
</div>

<style>
  div {
    grid-template-columns: minmax(68px, auto) 230px;
    padding: 4px 2px 4px 4px;
  }
  p {
    margin: 2px 4px;
    contain: inline-size;
    font-size: 13px;
    line-height: 17px;
  }
</style>
