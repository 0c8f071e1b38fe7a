<script lang="ts">
  import { t } from '../../../../lib/words';
  import { Button, copyResult, type Task } from '../../../../wimp';
  import type { Day } from '../../rules/daily/day';
  import type { Diary } from '../../store/daily-diary.svelte';
  import { lineToShare } from './daily-words';

  const { task, diary, day }: { task: Task; diary: Diary; day: Day } = $props();

  const line = $derived.by(() => {
    const tried = diary.tries?.get(day);
    return tried && diary.streak && lineToShare(day, tried, diary.streak, location.href);
  });
  let copied: string | undefined = $state();

  function copy(): void {
    if (line && copyResult(task, line)) copied = line;
  }
</script>

<Button
  label={line && copied === line ? t('Copied') : t('Copy result')}
  help={t('Click to copy a line to share, with a link to this board. It gives nothing away.')}
  shaded={line ? undefined : t('This day has no result yet.')}
  onpress={copy}
/>
