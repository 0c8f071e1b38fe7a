import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { scripted } from '../../rules/scripted-game';

function openTab() {
  vi.resetModules();
  return import('../../../../../src/games/pairs/store/past-results');
}

test('two tabs that finish games at once lose none, and either can reset them', async () => {
  const [one, other] = [await openTab(), await openTab()];
  const game = scripted('aabb', '01 23');
  await Promise.all([one, other, one, other].map((tab) => tab.recordResult(game)));
  await one.loadResults();
  expect(one.pastResults().opponents).toMatchObject([{ won: 4, drawn: 0, lost: 0 }]);

  await other.resetResults();
  await one.recordResult(game);
  expect(one.pastResults().opponents).toMatchObject([{ won: 1 }]);
}, 60_000);
