<script lang="ts">
  import { t } from '../../../../lib/words';
  import type { PictureAddresses } from '../../../../platform/pictures';
  import { whyCannotRecord } from '../../../../platform/recording';
  import { Button, MenuButton, offerMenu, TextInput } from '../../../../wimp';
  import { longestCardText, type CardFace } from '../../cardsets/card-set';
  import type { Editing } from './editing.svelte';
  import { faceMenu } from './face-menu';
  import type { Place } from './set-draft.svelte';
  import { takeDrops } from './take-drops';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    editing: Editing;
    place: Place;
    face: CardFace;
    /** Such as "Card 3". */
    title: string;
    addresses: PictureAddresses;
  }

  const { editing, place, face, title, addresses }: Props = $props();
  const { draft, studio } = $derived(editing);
  const isText = $derived('text' in face);
  const recording = $derived(studio.stateAt(place));
  const wantsCaret = $derived(
    editing.caretAt?.key === place.key && editing.caretAt.side === place.side,
  );
  const recordLabels = { idle: 'Record', starting: 'Wait...', live: 'Stop' };

  function takeCaret(field: HTMLElement): void {
    // A menu that is closing hands the focus back first.
    if (wantsCaret) queueMicrotask(() => field.focus());
  }
</script>

<div
  class="face"
  role="group"
  aria-label={title}
  {@attach offerMenu(() => faceMenu(editing, place))}
  {@attach takeDrops((files) => editing.take(files, place))}
>
  <Thumbnail shown={face} shape={draft.cardSize} {addresses} />
  <div class="controls">
    <TextInput
      label={isText ? 'Text' : 'Name'}
      help={isText
        ? 'This is what the card shows.'
        : 'This is what a screen reader calls the picture.'}
      maxlength={longestCardText}
      problem={face.name.trim() ? undefined : `${title} needs ${isText ? 'some text' : 'a name'}.`}
      bind:value={
        () => ('text' in face ? face.text : face.name),
        (name) => draft.update(place, isText ? { name, text: name } : { name })
      }
      {@attach takeCaret}
    />
    <div class={['buttons', recording]}>
      <Button
        label={recordLabels[recording]}
        help={t("Click to record this card's sound, for up to ten seconds, and again to stop.")}
        shaded={whyCannotRecord()}
        onpress={() => studio.toggle(place)}
      />
      <Button
        label={t('Hear')}
        help={t("Click to hear this card's sound.")}
        shaded={face.sound ? undefined : 'this card has no sound yet.'}
        onpress={() => studio.hear(face.sound)}
      />
      <MenuButton text={t('More')} of="card" />
    </div>
  </div>
</div>

<style>
  .face,
  .controls,
  .buttons {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  .face {
    gap: 8px;
  }
  .controls {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }
  .controls > :global(input) {
    flex: 1 1 140px;
  }
  .buttons {
    --button-width: 64px;
  }
  .live > :global(:first-child span) {
    background: var(--red);
    color: var(--white);
  }
</style>
