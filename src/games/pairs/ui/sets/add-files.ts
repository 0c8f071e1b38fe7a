import { t } from '../../../../lib/words';
import type { GivenFile } from '../../../../platform/files';
import type { Task } from '../../../../wimp';
import { describeProblems, listNames } from '../../cardsets/importing/problems';
import type { FoundSet } from '../../cardsets/importing/read-sets';
import { longestSetName, tidySetName } from '../../cardsets/set-names';
import { offerOriginalChoices } from '../choices/offer-original';
import { editCardSet } from '../editor/open-editor';
import type { Dropped } from '../library/import.worker';
import { keepSets, type WantedSet } from '../library/keep-sets';
import { suggestedName } from '../../store/card-sets';
import { playWith } from '../dealing/play-with';
import type { PairsSession } from '../../store/pairs-types';
import { readDropped } from '../library/read-files';

const quoted = new Intl.ListFormat('en-GB');

/** Adds the card sets in some files, and shows a Choices file in the Choices window. */
export async function addFiles(session: PairsSession, files: GivenFile[]): Promise<void> {
  const { task } = session;
  const dropped = await readDropped(task, files);
  if (!dropped) return;
  if (dropped.sets.length > 0) await addSets(session, dropped);
  else if (dropped.problems.length > 0) await task.report(describeProblems(dropped.problems));
  else if (!dropped.choices) {
    await task.report(
      `There is no card set in ${listNames(files.map(({ path }) => path.split('/')[0]))}. A set is two or more pictures, or a RISC OS sprite file with sprites "0", "1" and so on.`,
    );
  }
  // Last, as it may name a card set that came with it.
  if (dropped.choices) await offerOriginalChoices(session, dropped.choices);
}

/** Nothing is stored until every question is answered, so Cancel at any of them adds nothing. */
async function addSets(
  session: PairsSession,
  { sets, problems, passedOver }: Dropped,
): Promise<void> {
  const { task } = session;
  const offer = `${describeProblems(problems)}\n\nAdd the rest?`;
  if (problems.length > 0 && !(await task.confirm(offer, 'Add'))) return;
  const wanted: WantedSet[] = [];
  for (const set of sets) {
    const name = set.name || (await askForName(task, set));
    if (!name) return;
    wanted.push({ name, cards: set.cards });
  }
  const kept = await keepSets(task, wanted);
  if (!kept) return;

  const [{ id, pairCount }, ...more] = kept.sets;
  const names = quoted.format(kept.sets.map(({ name }) => `"${name}"`));
  const added =
    more.length > 0
      ? `${names} have been added.`
      : `${names} has been added, with ${pairCount} pictures.`;
  const skipped =
    passedOver.length > 0 ? [`No card set was found in ${listNames(passedOver)}.`] : [];
  const answer = await task.ask({
    message: [
      kept.isHeld ? `${names} cannot be added for good yet.` : added,
      ...kept.remarks,
      ...skipped,
    ].join('\n\n'),
    sign: kept.isHeld ? 'warning' : 'information',
    buttons:
      more.length > 0 ? ['Continue', 'Play with first'] : ['Continue', 'Edit', 'Play with it'],
  });
  if (answer?.button === 'Edit') await editCardSet(session, id);
  else if (answer?.button.startsWith('Play')) await playWith(session, id);
}

async function askForName(task: Task, { cards }: FoundSet): Promise<string | undefined> {
  const answer = await task.ask({
    message: `What should this set of ${cards.pairs.length} pictures be called?`,
    buttons: ['Cancel', 'Add'],
    field: { label: t('Name'), value: await suggestedName(), maxLength: longestSetName },
  });
  return answer && tidySetName(answer.text);
}
