import type { Task, WimpWindow } from '../../../../wimp';
import type { OriginalChoices } from '../../formats/choices-file';
import { onCardSetsChange } from '../library/library';
import type { PairsChoices } from './choices';
import { ChoicesForm } from './choices-form.svelte';
import ChoicesWindow from './ChoicesWindow.svelte';
import { fromOriginal } from './from-original';

const forms = new WeakMap<WimpWindow, ChoicesForm>();

export async function openPairsChoices(task: Task, choices: PairsChoices): Promise<void> {
  await openForm(task, choices);
}

/** Fills in the Choices window from the original's file, and leaves the buttons to the player. */
export async function offerOriginalChoices(
  task: Task,
  choices: PairsChoices,
  original: OriginalChoices,
): Promise<void> {
  const { draft, cardSets } = await openForm(task, choices);
  const { values, changes } = fromOriginal(original, cardSets);
  draft.fill(values);
  if (changes.length === 0) return;
  await task.report(
    `The Choices file has filled in the window, with these changes.\n\n${changes.join('\n')}`,
    'information',
  );
}

async function openForm(task: Task, choices: PairsChoices): Promise<ChoicesForm> {
  const fresh = new ChoicesForm(choices);
  await fresh.refresh();
  const window = task.openWindow({
    id: 'choices',
    kind: 'dialogue',
    title: 'Pairs Choices',
    help: 'Here you set up Pairs. Your choices take effect in the next new game.',
    content: ChoicesWindow,
    props: { form: fresh },
  });
  const form = forms.get(window) ?? fresh;
  forms.set(window, form);
  if (form === fresh) onCardSetsChange(() => void form.refresh(), window.signal);
  else await form.refresh();
  return form;
}
