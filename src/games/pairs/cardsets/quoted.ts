import { t } from '../../../lib/words';

/** For a name in a list, as each language has its own quotation marks. */
export function quoted(name: string): string {
  return t('"{name}"', { name });
}
