import type { GivenFile } from '../../../../platform/files';
import { announce, type Task } from '../../../../wimp';
import { mostPairsInSet } from '../../cardsets/card-set';
import { describeProblems } from '../../cardsets/importing/problems';
import type { Parts } from '../../cardsets/importing/read-sets';
import { matchingName, stemOf } from '../../cardsets/set-names';
import { readEditorParts } from '../library/read-files';
import type { Place, SetDraft } from './set-draft.svelte';

/** Where files were given, and what the player was asked for. A drop asks for nothing. */
export interface Target {
  place?: Place | 'back';
  only?: 'pictures' | 'sound';
}

/** With no place, pictures become new cards, and a sound goes to the card of the same name. */
export function takeFiles(
  task: Task,
  draft: SetDraft,
  files: GivenFile[],
  { place }: Target,
): Promise<void> {
  return task.use(async () => {
    const parts = files.length > 0 ? await readEditorParts(task, files) : undefined;
    if (!parts) return;
    if (place === 'back') useAsBack(draft, parts);
    else if (place && parts.faces.length < 2) putParts(draft, parts, place);
    else addParts(draft, parts);
    if (parts.problems.length > 0) await task.report(describeProblems(parts.problems));
  });
}

function useAsBack(draft: SetDraft, { faces: [face] }: Parts): void {
  if (face && 'picture' in face) draft.change({ back: face.picture });
}

function putParts(draft: SetDraft, { faces: [face], sounds }: Parts, place: Place): void {
  const old = draft.faceAt(place);
  const sound = face?.sound ?? sounds[0]?.sound ?? old?.sound;
  if (face) draft.put(place, { ...face, sound });
  else if (sounds.length > 0) draft.update(place, { sound });
}

function addParts(draft: SetDraft, { faces, sounds, problems }: Parts): void {
  const room = mostPairsInSet - draft.contents.pairs.length;
  draft.add(faces.slice(0, room));
  announce(`The set has ${draft.contents.pairs.length} cards.`);
  if (faces.length > room) {
    const cause = `A set holds at most ${mostPairsInSet} cards, so ${faces.length - room} were left out.`;
    problems.push({ path: '', cause });
  }
  for (const { path, sound } of sounds) {
    const name = matchingName(stemOf(path));
    const place = draft.places.find(
      (place) => matchingName(draft.faceAt(place)?.name ?? '') === name,
    );
    if (place) draft.update(place, { sound });
    else
      problems.push({
        path,
        cause: 'No card has the same name. Drop it on a card, or use Attach sound.',
      });
  }
}
