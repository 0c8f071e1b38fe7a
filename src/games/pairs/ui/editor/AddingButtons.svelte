<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button } from '../../../../wimp';
  import type { Editing } from './editing.svelte';

  const { editing }: { editing: Editing } = $props();
  const { draft } = $derived(editing);
</script>

<div class="adding">
  {#if draft.isList}
    <Button
      label={t('Add a pair')}
      help={t('Click to add a row to the end of the list.')}
      shaded={editing.whyFull}
      onpress={() => editing.addText()}
    />
  {:else}
    <Button
      label={t('Add pictures...')}
      help={t('Click to pick photos or other pictures. Each one makes a pair of cards.')}
      shaded={editing.whyFull}
      onpress={() => editing.pick('pictures')}
    />
    <Button
      label={t('Add text card')}
      help={t('Click to add a card that shows a word or a sum.')}
      shaded={editing.whyFull}
      onpress={() => editing.addText()}
    />
  {/if}
  <Button
    label={t('Add a list')}
    help={t('Click to paste, type or pick a list of words and what they match.')}
    shaded={editing.whyFull}
    onpress={() => editing.showListBox()}
  />
  {#if draft.isList}
    <Button
      label={t('Export list')}
      help={t('Click to save these words as a CSV file, for a spreadsheet.')}
      onpress={() => editing.exportList()}
    />
  {/if}
</div>

<style>
  .adding {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) 8px;
    padding: var(--gap) 0;
    background: var(--marble);
  }
</style>
