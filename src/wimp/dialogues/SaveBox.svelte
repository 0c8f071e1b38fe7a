<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/words';
  import Button from '../gadgets/Button.svelte';
  import Note from '../gadgets/Note.svelte';
  import TextInput from '../gadgets/TextInput.svelte';
  import type { Point } from '../geometry';
  import type { ActionButton } from '../input/buttons';
  import { onDrag, type PressFollower } from '../input/press';
  import { useHost } from './host';
  import type { Saving } from './saving';

  const { saving }: { saving: Saving } = $props();
  const host = useHost();
  const leastDrag = 40;

  let name = $state(untrack(() => saving.name));
  let dragged: Point | undefined = $state.raw();

  function save(button: ActionButton): void {
    const { extension } = saving;
    const typed = name.trim() || saving.name;
    saving.save(typed.toLowerCase().endsWith(extension) ? typed : typed + extension);
    if (button === 'select') host?.close();
  }

  /** A page cannot save into a directory, so wherever the icon is dropped, it downloads. */
  function drag(button: ActionButton): PressFollower {
    return {
      move: (offset) => (dragged = offset),
      end(release) {
        if (release && dragged && Math.hypot(dragged.x, dragged.y) > leastDrag) save(button);
        dragged = undefined;
      },
    };
  }

  function keyPressed(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    save('select');
  }
</script>

<div class="save">
  <img
    src={saving.icon}
    alt=""
    width="34"
    height="34"
    draggable="false"
    data-help={t('This is the file. Drag it out of the box, or click OK, to download it.')}
    style:translate={dragged && `${dragged.x}px ${dragged.y}px`}
    {@attach onDrag(drag)}
  />
  <TextInput
    label={t('File name')}
    help={t('This is the name that the file will have. Return downloads it.')}
    width={170}
    maxlength={100}
    onkeydown={keyPressed}
    bind:value={name}
  />
  <Button label={t('OK')} help={t('Click to download the file.')} isDefault onpress={save} />
  {#if saving.note}<div class="note"><Note>{saving.note}</Note></div>{/if}
</div>

<style>
  .save {
    --button-width: 44px;
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: center;
    gap: var(--gap);
    padding: 6px;
    overflow: clip;
  }
  .note {
    grid-column: 1 / -1;
  }
  img {
    grid-column: 1 / -1;
    justify-self: center;
  }
</style>
