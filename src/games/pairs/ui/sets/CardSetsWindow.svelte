<script lang="ts" module>
  import { onDestroy, untrack } from 'svelte';
  import type { WindowDescription } from '../../../../kit';
  import { t } from '../../../../lib/words';
  import { PictureAddresses } from '../../../../platform/pictures';
  import { Button, Filer, MenuButton, saveWindow, type FilerItem } from '../../../../wimp';
  import type { CardSetSummary } from '../../cardsets/card-set';
  import { isBuiltIn, setName } from '../../store/built-in-sets';
  import { coversOf } from '../../store/card-sets';
  import type { PairsSession } from '../../store/pairs-types';
  import { reopenDrafts } from '../editor/editors';
  import { SetList } from './set-list.svelte';
  import { setsMenu } from './sets-menu';

  export function describe(session: PairsSession): WindowDescription<{ list: SetList }> {
    const list = new SetList(session);
    reopenDrafts(session);
    return {
      kind: 'list',
      title: () => t('Card sets'),
      help: () =>
        t(
          'These are your card sets. Drop pictures, a word list, a folder or a zip here to add another.',
        ),
      props: { list },
      menu: () => setsMenu(list),
      size: { width: 540, height: 230 },
    };
  }
</script>

<script lang="ts">
  const props: { list: SetList } = $props();
  const list = untrack(() => props.list);
  const { task } = list.session;
  const addresses = new PictureAddresses();
  onDestroy(() => addresses.release());

  function itemFor(set: CardSetSummary): FilerItem {
    const { id, pairCount } = set;
    const name = setName(set);
    const icon = coversOf(set, addresses).at(0);
    const help = t(
      'This is the card set "{name}", with {pairCount, plural, one {# pair} other {# pairs}}. Click SELECT to choose it, or double-click to play with it.',
      { name, pairCount },
    );
    return { id, name, help, icon: icon ?? task.application.icon };
  }

  function openSaveBox(): void {
    task.window('save')?.close();
    task.openWindow(saveWindow(list.saving('whole')));
  }
</script>

<div class="tools">
  <Button
    label={t('New')}
    help={t('Click to make a card set of your own.')}
    onpress={() => list.create()}
  />
  <Button
    label={t('Add')}
    help={t('Click to pick pictures and sounds, a word list, a zip, or a RISC OS sprite file.')}
    onpress={() => list.add()}
  />
  <Button
    label={t('Play')}
    help={t('Click to start a game with the selected set.')}
    shaded={list.whyNotOne}
    onpress={() => list.play()}
  />
  <Button
    label={t('Learn')}
    help={t('Click to play the selected set in short rounds, until you know every pair.')}
    shaded={list.whyNotOne}
    onpress={() => list.open('learn')}
  />
  <Button
    label={t('Edit')}
    help={t('Click to open the selected set in the editor.')}
    shaded={list.whyNotOne ?? list.whyFixed}
    onpress={() => list.open('editor')}
  />
  <Button
    label={t('Share')}
    help={t('Click to hand the selected set to other people, by a link or a QR code.')}
    shaded={list.whyNotOne}
    onpress={() => list.open('share')}
  />
  <Button
    label={t('Print')}
    help={t('Click to print the selected set as cards to cut up.')}
    shaded={list.whyNotOne}
    onpress={() => list.open('print')}
  />
  <Button
    label={t('Export')}
    help={t('Click to save the selected set as one zip, to keep or to send.')}
    shaded={list.whyNotOne}
    onpress={openSaveBox}
  />
  <MenuButton text={t('Menu')} />
</div>
<Filer
  label={t('Card sets')}
  items={list.sets.map(itemFor)}
  tapSelects
  bind:selected={list.selectedIds}
  onopen={({ id }, { shift }) =>
    shift && !isBuiltIn(id) ? list.open('editor', id) : list.play(id)}
/>

<style>
  .tools {
    --button-width: 50px;
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    contain: inline-size;
    border-bottom: 1px solid;
    padding: var(--gap);
    background: var(--marble);
  }
</style>
