import { render, screen as page } from '@testing-library/svelte';
import { flushSync } from 'svelte';
import { afterEach, expect, test, vi } from 'vitest';
import { pairs } from '../../../../src/games/pairs';
import { writeLink } from '../../../../src/games/pairs/cardsets/links/link';
import { summaries } from '../../../../src/games/pairs/store/card-sets';
import LinkGameOffers from '../../../../src/games/pairs/ui/sharing/LinkGameOffers.svelte';
import { launch, quitAndForgetAll } from '../../../support/sessions';
import { animals, game, textSet } from '../cardsets/links/sample-links';

vi.mock('../../../../src/games/pairs/ui/faces/draw-card', () => ({ drawCard() {} }));
vi.mock('../../../../src/platform/pictures', () => ({ encodePng: () => new ArrayBuffer(1) }));

afterEach(async () => {
  await quitAndForgetAll();
  sessionStorage.clear();
});

async function offered() {
  const session = await launch(pairs);
  await session.openLink(writeLink({ way: game, set: textSet(animals) }));
  const use = vi.spyOn(session.task, 'use');
  const shown = render(LinkGameOffers, { session, game: session.game });
  async function keptNames() {
    await Promise.all(use.mock.results.map(({ value }) => value));
    return [...summaries.all.values()].map(({ name }) => name);
  }
  return { session, shown, keep: page.getByText('Keep this set'), keptNames };
}

test('two quick presses of Keep this set keep it once', async () => {
  const { keep, keptNames } = await offered();
  keep.click();
  keep.click();
  expect(await keptNames()).toEqual(['Tiere']);
});

test("Keep this set keeps the link's cards, though another game is on show by then", async () => {
  const { session, shown, keep, keptNames } = await offered();
  keep.click();
  void shown.rerender({ game: { setUp: { ...session.game.setUp, sharedName: undefined } } });
  flushSync();
  shown.unmount();
  expect(await keptNames()).toEqual(['Tiere']);
});
