import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { storeCardSets } from '../../../../src/games/pairs/store/card-sets';
import { keepSets } from '../../../../src/games/pairs/ui/library/keep-sets';

vi.mock('../../../../src/games/pairs/ui/faces/draw-card', () => ({ drawCard() {} }));
vi.mock('../../../../src/platform/pictures', () => ({ encodePng: () => new ArrayBuffer(1) }));

const task = { signal: new AbortController().signal };
const cards = {
  cardSize: { width: 96, height: 96 },
  pairs: ['1', '2'].map((text) => ({ first: { name: text, text } })),
};

test('a set keeps a name that a built-in set has taken since, and a new set cannot have it', async () => {
  const base = { id: 'own', revision: 'first' };
  await storeCardSets([{ ...base, ...cards, name: 'Sums', pairCount: 2 }], []);
  const edited = await keepSets(task, [{ base, name: 'Sums', cards }]);
  expect(edited).toMatchObject({ sets: [{ id: 'own', name: 'Sums' }], remarks: [] });
  const added = await keepSets(task, [{ name: 'Numbers', cards }]);
  expect(added.sets[0].name).toBe('Numbers 2');
});
