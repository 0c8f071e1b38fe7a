<!-- The pupil's name, and the ways to pass the result on. Nothing leaves the device unless they do. -->
<script lang="ts">
  import { t } from '../../../../lib/words';
  import { canSend, copyText, send } from '../../../../platform/sharing';
  import { announce, Button, isPlainKey, TextInput, type Task } from '../../../../wimp';
  import type { LiveLesson } from '../../store/live-lesson.svelte';
  import { resultText } from './lesson-words';

  const { task, lesson }: { task: Task; lesson: LiveLesson } = $props();
  const longestName = 63;

  const text = $derived(resultText(lesson.details, lesson.progress, lesson.cards));
  let copied: string | undefined = $state();

  async function copy(): Promise<void> {
    const wanted = text;
    if (copyText(wanted)) {
      copied = wanted;
      return announce(t('The result has been copied.'));
    }
    await task.ask({
      message: t(
        'This browser will not copy from this page. Select the result, and copy it by hand.',
      ),
      sign: 'information',
      buttons: [t('OK')],
      field: { label: t('Result'), value: wanted.replaceAll('\n', ' | ') },
    });
  }

  async function share(): Promise<void> {
    if ((await send({ text })) !== 'refused') return;
    await task.report(t('This device would not share the result. Use Copy instead.'));
  }
</script>

<div>
  <TextInput
    label={t('Your name')}
    placeholder={t('Your name')}
    help={t('Type your name here, to put it on the result that you copy or share.')}
    maxlength={longestName}
    width={200}
    bind:value={() => lesson.details.pupil, (pupil) => lesson.amend({ pupil })}
    onkeydown={(event) => event.key === 'Enter' && isPlainKey(event) && void copy()}
  />
  <Button
    label={copied === text ? t('Copied') : t('Copy')}
    help={t('Click to copy your result as a few lines of text, to paste into a message.')}
    isDefault={lesson.isFinished}
    data-autofocus
    onpress={copy}
  />
  {#if canSend({ text })}
    <Button
      label={t('Share')}
      help={t('Click to send your result with one of the apps on this device.')}
      onpress={share}
    />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
  }
  div > :global(input) {
    flex: 1;
    min-width: 0;
    height: max(40px, 2.4em);
    font-size: inherit;
  }
  div > :global(input::placeholder) {
    color: inherit;
    opacity: 0.65;
  }
  @container result (aspect-ratio < 1) {
    div {
      flex-basis: 100%;
    }
  }
</style>
