import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pairs } from '../../../../src/games/pairs';
import {
  deleteCardSets,
  laterNames,
  storeCardSets,
} from '../../../../src/games/pairs/store/card-sets';
import { drafts, StoredDraft } from '../../../../src/games/pairs/store/drafts';
import { keepSets } from '../../../../src/games/pairs/ui/library/keep-sets';
import { keepSharedSet } from '../../../../src/games/pairs/ui/library/keep-shared-set';
import { storedRecords } from '../../../support/database';
import { launch, quitAndForgetAll, reload, restore } from '../../../support/sessions';

vi.mock('../../../../src/games/pairs/ui/faces/draw-card', () => ({ drawCard() {} }));
vi.mock('../../../../src/platform/pictures', () => ({ encodePng: () => new ArrayBuffer(1) }));

const cardsOf = (...texts) => ({
  cardSize: { width: 96, height: 96 },
  pairs: texts.map((text) => ({ first: { name: text, text } })),
});
const cards = cardsOf('1', '2');
const cats = (revision, ...texts) => ({
  ...cardsOf(...texts),
  id: 'cats',
  revision,
  name: 'Cats',
  pairCount: texts.length,
});
const own = () => session.own.all.filter(({ id }) => !id.startsWith('built-in'));
const keep = async (wanted) => (await keepSets(session, [{ cards, ...wanted }])).sets[0];

let session;
beforeEach(async () => void (session = await launch(pairs)));
afterEach(async () => {
  vi.restoreAllMocks();
  await quitAndForgetAll();
});

test('a set keeps a name that a built-in set has taken since, and a new set cannot have it', async () => {
  const base = { id: 'own', revision: 'first' };
  storeCardSets([{ ...base, ...cards, name: 'Sums', pairCount: 2 }]);
  const edited = await keepSets(session, [{ base, name: 'Sums', cards }]);
  expect(edited).toMatchObject({ sets: [{ id: 'own', name: 'Sums' }], remarks: [] });
  expect((await keep({ name: 'Numbers' })).name).toBe('Numbers 2');
});

test('two revisions of one set, as two tabs can save, are two sets', async () => {
  const first = cats('first', 'a', 'b');
  storeCardSets([first]);
  storeCardSets([cats('mine', 'a', 'b', 'c')], [first]);
  storeCardSets([cats('theirs', 'a', 'b', 'd', 'e')], [first]);
  expect(own().map(({ name }) => name)).toEqual(['Cats', 'Cats 2']);
  const loaded = await Promise.all(own().map(({ id }) => session.own.load(id)));
  expect(loaded.map((set) => set.pairs.length).sort()).toEqual([3, 4]);
  deleteCardSets([own()[1]]);
  expect(await session.own.load('cats')).toMatchObject({ revision: loaded[0].revision });
});

test('a chosen set that is deleted and added again under its last name is chosen again', async () => {
  const { id } = await keep({ name: 'Cats' });
  laterNames.put(id, 'Kittens');
  deleteCardSets(own(), [id]);
  session = await reload(session);
  expect((await keep({ name: 'Cats' })).id).not.toBe(id);
  expect(await keep({ name: 'kittens' })).toMatchObject({ id });
  expect(own().map(({ name }) => name)).toEqual(['Cats', 'kittens']);
});

test("a link's set keeps its id, unless a set here has that", async () => {
  await keepSharedSet(session, { ...cards, id: 'shared', name: 'A' });
  await keepSharedSet(session, { ...cardsOf('3', '4'), id: 'shared', name: 'B' });
  expect(own().map(({ id }) => id === 'shared')).toEqual([true, false]);
  expect(own()[1].name).toBe('B');
});

test("a backup's earlier revision comes in beside the set, once", async () => {
  const base = await keep({ name: 'Cats' });
  const backup = await storedRecords();
  await keep({ base, name: 'Cats', cards: cardsOf('1', '2', '3') });
  expect(await restore(pairs, backup)).toEqual(['Add the card set "Cats 2".']);
  expect(await restore(pairs, backup)).toEqual([]);
  expect(own()).toMatchObject([{ id: base.id, pairCount: 3 }, { pairCount: 2 }]);
});

const unsaved = { ...cards, name: 'A', pairs: cards.pairs.map((pair, key) => ({ ...pair, key })) };

test("typing a draft's name writes none of its pairs again", async () => {
  const stored = new StoredDraft();
  stored.write(unsaved);
  await storedRecords();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  stored.write({ ...unsaved, name: 'Ab' });
  await storedRecords();
  expect(put.mock.calls.flatMap(([record]) => record.kind ?? [])).toEqual(['pairs-draft']);
});

test('an editor whose draft was taken while it was frozen carries on beside it', () => {
  const frozen = new StoredDraft();
  frozen.write(unsaved);
  new StoredDraft(frozen.id).write({ ...unsaved, name: 'Theirs' });
  frozen.write({ ...unsaved, name: 'Mine' });
  const sets = [...drafts.all.keys()].map((id) => new StoredDraft(id).set);
  expect(sets).toMatchObject(['Theirs', 'Mine'].map((name) => ({ name, pairs: unsaved.pairs })));
});
