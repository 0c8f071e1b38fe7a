<script lang="ts" module>
  import { getAbortSignal, onDestroy } from 'svelte';
  import type { WindowDescription } from '../../../../kit';
  import { t } from '../../../../lib/words';
  import { PictureAddresses } from '../../../../platform/pictures';
  import { prepareSpeech } from '../../../../platform/speech';
  import {
    answerTo,
    Dialogue,
    Note,
    Option,
    screen,
    useWindow,
    WritableField,
  } from '../../../../wimp';
  import type { DialogueButton } from '../../../../wimp';
  import { facesOf } from '../../cardsets/card-set';
  import { longestSetName } from '../../cardsets/set-names';
  import type { PairsSession, PairsTypes } from '../../store/pairs-types';
  import AddingButtons from './AddingButtons.svelte';
  import BackField from './BackField.svelte';
  import type { Editing } from './editing.svelte';
  import { editors } from './editors';
  import FaceRow from './FaceRow.svelte';
  import LeftOutRows from './LeftOutRows.svelte';
  import ListBox from './ListBox.svelte';
  import ListQuestion from './ListQuestion.svelte';
  import ReadAgainButton from './ReadAgainButton.svelte';
  import Sides from './Sides.svelte';
  import { startEditing } from './start-editing';
  import { takeDrops } from './take-drops';
  import { takePastes } from './take-pastes';
  import WordRow from './WordRow.svelte';

  export async function describe(
    session: PairsSession,
    parameters: PairsTypes['windows']['editor'],
  ): Promise<WindowDescription<{ editing: Editing }> | undefined> {
    const id = await startEditing(session, parameters);
    const editing = id && editors.get(id);
    if (!editing) return undefined;
    return {
      id,
      kind: 'list',
      title: () => (editing.draft.isChanged ? t('Edit card set *') : t('Edit card set')),
      help: () =>
        t(
          'This is the card set editor. Drop pictures or a list here to add them, or a picture on a card to replace it.',
        ),
      props: { editing },
      size: screen.coarse ? { width: 620, height: screen.height } : { width: 520, height: 600 },
      fullSize: ({ width, height }) => ({ width: Math.min(width, 620), height }),
      mayClose: () => editing.mayClose(),
    };
  }
</script>

<script lang="ts">
  const { editing }: { editing: Editing } = $props();
  const window = useWindow();
  const addresses = new PictureAddresses();
  onDestroy(() => addresses.release());
  window.signal.addEventListener('abort', () => {
    editors.delete(window.spec.id);
    editing.close();
  });

  const { draft } = $derived(editing);
  const { name, back, spoken = false, pairs, leftOut = [], typed } = $derived(draft.contents);
  const question = $derived(editing.lists.waiting.at(0));
  const isAwaitingList = $derived(draft.isList && pairs.length === 0);
  const hasListBox = $derived(isAwaitingList || editing.wantsListBox || Boolean(typed));
  const hasWords = $derived(spoken || facesOf({ pairs }).some((face) => 'text' in face));

  let wasShowing: unknown[] | undefined;
  /** The list's box and its questions come and go, and would take the focus with them. */
  function keepFocus(editor: HTMLElement): void {
    const [hadQuestion, hadBox] = wasShowing ?? [question, hasListBox];
    wasShowing = [question, hasListBox];
    if (hadQuestion === question && hadBox === hasListBox) return;
    const box = editor.querySelector('textarea');
    const next = box ?? editor.querySelector('[data-default]');
    if (next instanceof HTMLElement) next.focus({ preventScroll: !box });
  }

  $effect(() => {
    const { stored } = editing;
    if (draft.isChanged) stored.write(draft.unsaved);
    else stored.discard();
    window.parameters = { draftId: stored.id, setId: draft.base?.id, isList: draft.isList };
    answerTo(stored.id, getAbortSignal());
  });

  $effect(() => {
    if (spoken) prepareSpeech(getAbortSignal());
  });

  // Each waits for an answer before the window closes, so neither lets the dialogue close it.
  const buttons: DialogueButton[] = $derived([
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
  ]);
</script>

<div
  class="editor"
  {@attach takeDrops((files) => editing.take(files))}
  {@attach takePastes((text) => editing.lists.takeText(text))}
  {@attach keepFocus}
>
  {#if question}
    {#key question}<ListQuestion lists={editing.lists} list={question} />{/key}
  {:else}
    <Dialogue {buttons}>
      <WritableField
        label={t('Set name')}
        help={t('This is what the card set is called.')}
        width={220}
        maxLength={longestSetName}
        problem={name.trim() ? undefined : t('The card set needs a name. Type one in.')}
        bind:value={() => name, (text) => draft.change({ name: text })}
      />
      {#if !draft.isList || back}<BackField {editing} {addresses} />{/if}
      {#if !isAwaitingList}
        <Option
          label={t('Speak the cards')}
          help={t(
            "When this is on, a card with no sound of its own is read out in this device's voice.",
          )}
          bind:checked={() => spoken, (on) => draft.change({ spoken: on })}
        />
      {/if}
      {#if hasWords}<Sides {draft} />{/if}
      {#if leftOut.length > 0}<LeftOutRows {editing} rows={leftOut} />{/if}
      {#if !isAwaitingList}<AddingButtons {editing} />{/if}
      <ReadAgainButton lists={editing.lists} />
      {#if hasListBox}
        <ListBox {editing} />
      {:else if pairs.length === 0}
        <Note>
          {t('Add photos or other pictures, or drop them here. Each one makes a pair of cards.')}
        </Note>
      {/if}
      {#each pairs as pair, index (pair.key)}
        {const { key, first, second } = $derived(pair)}
        {const number = $derived(index + 1)}
        {#if editing.fitsOneLine(pair)}
          <WordRow {editing} {pair} {number} />
        {:else}
          <div class="pair">
            <FaceRow {editing} {addresses} {number} place={{ key, side: 'first' }} face={first} />
            {#if second}
              <div class="matches">{t('matches', {}, 'verb, between two cards')}</div>
              <FaceRow
                {editing}
                {addresses}
                {number}
                place={{ key, side: 'second' }}
                face={second}
              />
            {/if}
          </div>
        {/if}
      {/each}
    </Dialogue>
  {/if}
</div>

<style>
  .editor {
    display: flex;
    flex: 1;
    contain: inline-size;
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
