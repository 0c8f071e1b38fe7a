import { t } from '../../../../lib/words';
import type { OriginalChoices } from '../../formats/choices-file';
import type { PairsSession } from '../../store/pairs-types';
import { fromOriginal } from './from-original';

/** Fills in the Choices window from the original's file, and leaves the buttons to the player. */
export async function offerOriginalChoices(
  session: PairsSession,
  original: OriginalChoices,
): Promise<void> {
  await session.openChoices();
  const { values, changes } = fromOriginal(original, session.own.all);
  session.draft?.fill(values);
  if (changes.length === 0) return;
  await session.task.report(
    [t('The Choices file has filled in the window, with these changes.'), '', ...changes].join(
      '\n',
    ),
    'information',
  );
}
