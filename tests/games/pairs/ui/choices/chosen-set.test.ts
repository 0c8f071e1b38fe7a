import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { pairsChoices } from '../../../../../src/games/pairs/store/choices';
import { choiceOf, followChosenSet } from '../../../../../src/games/pairs/store/chosen-set';
import { listCardSets, summaries } from '../../../../../src/games/pairs/store/card-sets';
import { Choices } from '../../../../../src/wimp';

const set = (id, name) => ({ id, name, revision: '1', pairCount: 2 });
let choices;

async function start() {
  choices = new Choices({ id: 'pairs', name: 'Pairs' }, pairsChoices);
  await choices.load();
  await followChosenSet(choices, await listCardSets());
}

async function setsBecome(...sets) {
  for (const id of (await summaries.list()).keys()) await summaries.delete(id);
  for (const summary of sets) await summaries.update(summary.id, () => summary);
  await followChosenSet(choices, await listCardSets());
}

beforeEach(async () => {
  await start();
  await setsBecome(set('cats', 'Cats'));
  // Saved without a name, as the first release did.
  await choices.save({ cardSet: 'cats', cardSetName: '' });
  await start();
});

test('a set that is deleted and added again is chosen again, even after a reload', async () => {
  await setsBecome(set('dogs', 'Dogs'));
  await start();
  expect(choices.current.cardSet).toBe('cats');
  await setsBecome(set('dogs', 'Dogs'), set('again', 'cats'));
  expect(choices.current.cardSet).toBe('again');
});

test('a renamed set stays chosen, and is looked for under its new name', async () => {
  await setsBecome(set('other', 'Cats'), set('cats', 'Kittens'));
  expect(choices.current.cardSet).toBe('cats');
  await setsBecome(set('other', 'Cats'), set('again', 'Kittens'));
  expect(choices.current.cardSet).toBe('again');
});

test('the saved set is followed while another is in force', async () => {
  choices.apply(choiceOf(set('dogs', 'Dogs')));
  await setsBecome(set('dogs', 'Dogs'), set('again', 'Cats'));
  expect(choices.current.cardSet).toBe('dogs');
  await setsBecome(set('dogs', 'Dogs'), set('again', 'Kittens'));
  await start();
  expect(choices.current.cardSet).toBe('again');
});
