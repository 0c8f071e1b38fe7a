import { idleScrollBars } from '../browser/support/inspect';
import { middleOf, press } from '../support/real-browser/controls';
import { expect, test } from './support/desktop';

test('Quit, the last item of a menu with a submenu, can be clicked', async ({ tab }) => {
  const hasIcon = () =>
    tab.evaluate(() => document.querySelector('[role=toolbar] button[aria-label=Pairs]') !== null);
  await press(tab, 'Menu', '[role=toolbar] [role=group][aria-label=Pairs]');
  await middleOf(tab, 'Quit', '[role=menu]');
  expect(await idleScrollBars(tab)).toEqual([]);
  expect(await hasIcon()).toBe(true);
  await press(tab, 'Quit', '[role=menu]');
  await expect.poll(hasIcon).toBe(false);
});
