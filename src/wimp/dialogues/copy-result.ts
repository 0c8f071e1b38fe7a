import { t } from '../../lib/words';
import { copyText } from '../../platform/sharing';
import { announce } from '../announcer.svelte';
import type { Task } from '../task';

/** Says whether it was copied. If not, it is shown for copying by hand. */
export function copyResult(task: Task, text: string): boolean {
  if (copyText(text)) {
    announce(t('The result has been copied.'));
    return true;
  }
  void task.ask({
    message: t(
      'This browser will not copy from this page. Select the result, and copy it by hand.',
    ),
    sign: 'information',
    buttons: [t('OK')],
    field: { label: t('Result'), value: text.replaceAll('\n', ' | ') },
  });
  return false;
}
