<script lang="ts">
  import { getAbortSignal, onDestroy } from 'svelte';
  import { t } from '../../../../lib/words';
  import { PictureAddresses } from '../../../../platform/pictures';
  import { prepareSpeech } from '../../../../platform/speech';
  import {
    Button,
    Dialogue,
    Field,
    Note,
    Option,
    useWindow,
    WritableField,
  } from '../../../../wimp';
  import type { DialogueButton } from '../../../../wimp';
  import { longestSetName } from '../../cardsets/set-names';
  import type { Editing } from './editing.svelte';
  import FaceRow from './FaceRow.svelte';
  import { takeDrops } from './take-drops';
  import Thumbnail from './Thumbnail.svelte';

  const { editing }: { editing: Editing } = $props();
  const window = useWindow();
  const addresses = new PictureAddresses();
  onDestroy(() => addresses.release());

  const { draft } = $derived(editing);
  const { name, back, spoken = false, pairs } = $derived(draft.contents);

  $effect(() => {
    void (draft.isChanged ? editing.stored.write(draft.unsaved) : editing.stored.discard());
  });

  $effect(() => {
    if (spoken) prepareSpeech(getAbortSignal());
  });

  // Each waits for an answer before the window closes, so neither lets the dialogue close it.
  const buttons: DialogueButton[] = [
    {
      label: t('Cancel'),
      help: t('Click to close the editor. It asks first if there are changes to lose.'),
      cancels: true,
      action() {
        void window.requestClose();
        return false;
      },
    },
    {
      label: t('Save'),
      help: t('Click SELECT to keep the set and close the editor, or ADJUST to keep it and go on.'),
      action(button) {
        void editing.save(() => button === 'select' && window.close());
        return false;
      },
    },
  ];
</script>

<svelte:window onbeforeunload={(event) => editing.stored.isWriting && event.preventDefault()} />

<div class="editor" {@attach takeDrops((files) => editing.take(files))}>
  <Dialogue {buttons}>
    <WritableField
      label={t('Set name')}
      help={t('This is what the card set is called.')}
      width={220}
      maxLength={longestSetName}
      problem={name.trim() ? undefined : t('The card set needs a name. Type one in.')}
      bind:value={() => name, (typed) => draft.change({ name: typed })}
    />
    <Field caption={t('Back')} help={t('This is the back of every card.')}>
      <div class="row" {@attach takeDrops((files) => editing.take(files, 'back'))}>
        <Thumbnail shown={back && { picture: back }} shape={draft.cardSize} {addresses} />
        <Button
          label={t('Choose back...')}
          help={t('Click to pick a picture for the back of the cards.')}
          onpress={() => editing.pick('pictures', 'back')}
        />
        <Button
          label={t('Plain back')}
          help={t('Click to use the striped back.')}
          shaded={back ? undefined : t('The back is plain already.')}
          onpress={() => draft.change({ back: undefined })}
        />
      </div>
    </Field>
    <Option
      label={t('Speak the cards')}
      help={t(
        "When this is on, a card with no sound of its own is read out in this device's voice.",
      )}
      bind:checked={() => spoken, (on) => draft.change({ spoken: on })}
    />
    <div class="row adding">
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
    </div>
    {#if pairs.length === 0}
      <Note>
        {t('Add photos or other pictures, or drop them here. Each one makes a pair of cards.')}
      </Note>
    {/if}
    {#each pairs as { key, first, second }, index (key)}
      <div class="pair">
        <FaceRow
          {editing}
          {addresses}
          number={index + 1}
          place={{ key, side: 'first' }}
          face={first}
        />
        {#if second}
          <div class="matches">{t('matches')}</div>
          <FaceRow
            {editing}
            {addresses}
            number={index + 1}
            place={{ key, side: 'second' }}
            face={second}
          />
        {/if}
      </div>
    {/each}
  </Dialogue>
</div>

<style>
  .editor {
    display: flex;
    flex: 1;
    contain: inline-size;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .adding {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: var(--gap) 0;
    background: var(--marble);
  }
  .pair :global(:is(input, button)) {
    scroll-margin-top: calc(var(--gadget) + 12px);
  }
  .pair {
    border-top: 1px solid var(--edge-shadow);
    box-shadow: inset 0 1px var(--edge-highlight);
    padding-top: 6px;
  }
  .matches {
    font-size: 13px;
  }
</style>
