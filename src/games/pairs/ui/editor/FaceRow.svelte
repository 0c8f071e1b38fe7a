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
    /** The pair's place in the list, from 1. */
    number: number;
    addresses: PictureAddresses;
  }

  const { editing, place, face, number, addresses }: Props = $props();
  const { draft, recorder } = $derived(editing);
  const isText = $derived('text' in face);
  const recording = $derived(recorder.stateAt(place));
  const wantsCaret = $derived(
    editing.caretAt?.key === place.key && editing.caretAt.side === place.side,
  );
  const recordLabels = $derived({
    idle: t('Record', {}, 'button: record a sound'),
    starting: t('Wait...'),
    live: t('Stop', {}, 'button: stop recording'),
  });
  const title = $derived(
    t('{side, select, first {Card {number}} other {Card {number}, second face}}', {
      side: place.side,
      number,
    }),
  );
  const whyBlank = $derived(
    isText
      ? t(
          '{side, select, first {Card {number} needs some text.} other {Card {number}, second face needs some text.}}',
          { side: place.side, number },
        )
      : t(
          '{side, select, first {Card {number} needs a name.} other {Card {number}, second face needs a name.}}',
          { side: place.side, number },
        ),
  );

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
      label={isText ? t('Text') : t('Name')}
      help={isText
        ? t('This is what the card shows.')
        : t('This is what a screen reader calls the picture, and what a spoken card says.')}
      maxlength={longestCardText}
      problem={face.name.trim() ? undefined : whyBlank}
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
        onpress={() => recorder.toggle(place)}
      />
      <Button
        label={t('Hear')}
        help={t("Click to hear this card's sound.")}
        shaded={face.sound || (draft.contents.spoken && face.name.trim())
          ? undefined
          : t('This card has no sound yet.')}
        onpress={() => recorder.hear(face, place.side)}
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
    background: var(--pairs-recording);
    color: var(--pairs-recording-text);
  }
</style>
