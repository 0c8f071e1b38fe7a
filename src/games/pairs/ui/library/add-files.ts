import type { GivenFile } from '../../../../platform/files';
import { encodePng } from '../../../../platform/pictures';
import type { Task } from '../../../../wimp';
import type { Cards } from '../../cardsets/card-set';
import { CardSetError } from '../../cardsets/errors';
import { cardsFromSprites } from '../../cardsets/from-sprites';
import { leafName, longestSetName, setNameFromFile, tidySetName } from '../../cardsets/set-names';
import { readChoicesFile, type OriginalChoices } from '../../formats/choices-file';
import { decodeText } from '../../formats/text';
import type { PairsChoices } from '../choices/choices';
import { offerOriginalChoices } from '../choices/open-choices';
import { addCardSet } from './library';

const mostMegabytes = 256;
const mostRefusalsListed = 3;
const otherText =
  'The file is not a RISC OS sprite file, nor a Pairs Choices file, which has lines such as "BoardX: 8".';

/**
 * Makes a card set of each sprite file, shows a Choices file in the Choices window, and says what
 * was wrong with any other file.
 */
export async function addFiles(
  task: Task,
  files: GivenFile[],
  choices: PairsChoices,
): Promise<void> {
  const { signal } = task;
  const refusals: string[] = [];
  let original: OriginalChoices | undefined;
  for (const file of files) {
    try {
      const bytes = await bytesOf(file);
      const read = readChoicesFile(bytes);
      if (read) {
        if (original) throw new CardSetError('Pairs takes one Choices file at a time.');
        original = read;
        continue;
      }
      if (bytes.length > 0 && decodeText(bytes) !== undefined) throw new CardSetError(otherText);
      const cards = await cardsFromSprites(bytes, encodePng);
      if (signal.aborted) return;
      await nameAndKeep(task, file, cards);
    } catch (error) {
      if (!(error instanceof CardSetError)) throw error;
      refusals.push(`"${leafName(file.path)}" was not added. ${error.message}`);
    }
  }
  // Last, as it may name a card set that came with it.
  if (original && !signal.aborted) await offerOriginalChoices(task, choices, original);
  if (refusals.length === 0 || signal.aborted) return;
  const unlisted = refusals.splice(mostRefusalsListed).length;
  if (unlisted > 0) refusals.push(`${unlisted} more could not be added either.`);
  await task.report(refusals.join('\n\n'));
}

async function bytesOf({ content }: GivenFile): Promise<Uint8Array> {
  if (content.size > mostMegabytes * 2 ** 20) {
    throw new CardSetError(`The file is larger than the limit of ${mostMegabytes} MB.`);
  }
  try {
    return new Uint8Array(await content.arrayBuffer());
  } catch {
    throw new CardSetError('The file could not be read. Check that it is still there.');
  }
}

async function nameAndKeep(task: Task, { path }: GivenFile, cards: Cards): Promise<void> {
  const wanted = setNameFromFile(path) ?? (await askForName(task, path));
  if (!wanted) return;
  const { name, pairCount } = await addCardSet(wanted, cards);
  const clash = name === wanted ? '' : `There is already a card set called "${wanted}". `;
  await task.report(
    `${clash}"${name}" has been added, with ${pairCount} pictures. To play with it, pick it in Choices and start a new game.`,
    'information',
  );
}

async function askForName(task: Task, path: string): Promise<string | undefined> {
  const folder = path.split('/').at(-2) ?? '';
  const answer = await task.ask({
    message: `What should the card set in "${leafName(path)}" be called?`,
    buttons: ['Cancel', 'Add'],
    field: { label: 'Name', value: tidySetName(folder), maxLength: longestSetName },
  });
  return answer && tidySetName(answer.text);
}
