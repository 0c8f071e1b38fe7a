<script lang="ts">
  import { t } from '../../../../lib/words';
  import { copyText } from '../../../../platform/sharing';
  import { announce, Button, type Task } from '../../../../wimp';
  import type { Day } from '../../rules/daily/day';
  import type { Diary } from '../../store/daily-diary.svelte';
  import { lineToShare } from './daily-words';

  const { task, diary, day }: { task: Task; diary: Diary; day: Day } = $props();

  const line = $derived.by(() => {
    const tried = diary.tries?.get(day);
    return tried && diary.streak && lineToShare(day, tried, diary.streak, location.href);
  });
  let copied: string | undefined = $state();

  async function copy(): Promise<void> {
    if (!line) return;
    if (copyText(line)) {
      copied = line;
      return announce(t('The result has been copied.'));
    }
    await task.ask({
      message: t(
        'This browser will not copy from this page. Select the result, and copy it by hand.',
      ),
      sign: 'information',
      buttons: [t('OK')],
      field: { label: t('Result'), value: line },
    });
  }
</script>

<Button
  label={line && copied === line ? t('Copied') : t('Copy result')}
  help={t('Click to copy a line to share, with a link to this board. It gives nothing away.')}
  shaded={line ? undefined : t('This day has no result yet.')}
  onpress={copy}
/>
