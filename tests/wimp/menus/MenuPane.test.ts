import { render, screen } from '@testing-library/svelte';
import user from '@testing-library/user-event';
import { flushSync } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { expect, test, vi } from 'vitest';
import MenuLayer from '../../../src/wimp/menus/MenuLayer.svelte';
// Compiled now, so that the first menu need not wait for it.
import '../../../src/wimp/menus/MenuPane.svelte';
import { openMenu } from '../../../src/wimp/menus/open-menu.svelte';

async function show() {
  const [save, large] = [vi.fn(), vi.fn()];
  const display = {
    title: 'Display',
    items: [{ label: 'Large', help: '', radio: true, action: large }],
  };
  const items = [
    { label: 'Display', help: '', submenu: () => display },
    { label: 'Save', help: '', action: save, shaded: 'nothing is selected.', separated: true },
    { label: 'Verbose', help: '', ticked: true },
  ];
  render(MenuLayer, { onfault: vi.fn() });
  openMenu.open(() => ({ title: 'Filer', items }), { x: 0, y: 0 }, document.body);
  await screen.findByRole('menu', { name: 'Filer' });
  return { save, large };
}

test('a menu has ticks, shading and separators', async () => {
  await show();
  expect(screen.getByRole('menuitemcheckbox', { checked: true }).textContent).toContain('Verbose');
  expect(screen.getByRole('menuitem', { name: 'Save' }).dataset.help).toContain(
    'nothing is selected',
  );
  expect(screen.getAllByRole('separator')).toHaveLength(1);
});

test('a shaded item does nothing', async () => {
  const { save } = await show();
  await user.click(screen.getByRole('menuitem', { name: 'Save' }));
  expect(save).not.toHaveBeenCalled();
});

test('choosing from a submenu acts once and closes the whole tree', async () => {
  const { large } = await show();
  await user.click(screen.getByRole('menuitem', { name: 'Display' }));
  await user.click(screen.getByRole('menuitemradio', { name: 'Large' }));
  expect(large).toHaveBeenCalledOnce();
  expect(screen.queryByRole('menu')).toBeNull();
});

test('arrow keys go into a submenu and back, and a letter jumps to its item', async () => {
  await show();
  const focusAfter = async (keys) => {
    await user.keyboard(keys);
    return document.activeElement.textContent.trim();
  };
  expect(await focusAfter('{ArrowRight}')).toBe('Large');
  expect(await focusAfter('{ArrowLeft}')).toBe('Display');
  expect(await focusAfter('v')).toBe('Verbose');
  expect(await focusAfter('{ArrowDown}')).toBe('Display');
});

/** The selection can go while the menu is open, as when a deletion finishes. */
async function showForSelection() {
  const selection = new SvelteSet(['Fruit']);
  const [copy, onfault] = [vi.fn(), vi.fn()];
  const menu = () => {
    const shaded = selection.size === 0 ? 'nothing is selected.' : undefined;
    const submenu = () => ({
      title: [...selection][0].toUpperCase(),
      items: [{ label: 'Zip', help: '' }],
    });
    const items = [
      { label: 'Export', help: '', shaded, submenu },
      { label: 'Copy', help: '', shaded, action: copy },
    ];
    return { title: 'Sets', items };
  };
  render(MenuLayer, { onfault });
  openMenu.open(menu, { x: 0, y: 0 }, document.body);
  await screen.findByRole('menu', { name: 'Sets' });
  return { selection, copy, onfault };
}

test('a submenu closes when its item becomes shaded, and stays closed', async () => {
  const { selection, onfault } = await showForSelection();
  const item = screen.getByRole('menuitem', { name: 'Export' });
  await user.click(item);
  expect(screen.getAllByRole('menu')).toHaveLength(2);
  flushSync(() => selection.clear());
  expect(screen.getAllByRole('menu')).toHaveLength(1);
  expect(document.activeElement).toBe(item);
  flushSync(() => selection.add('Pets'));
  expect(screen.getAllByRole('menu')).toHaveLength(1);
  expect(onfault).not.toHaveBeenCalled();
});

test.for(['MouseLeft', 'MouseRight'])(
  'an item that becomes shaded while %s is held does nothing',
  async (button) => {
    const { selection, copy } = await showForSelection();
    const hand = user.setup();
    const target = screen.getByRole('menuitem', { name: 'Copy' });
    await hand.pointer({ keys: `[${button}>]`, target });
    flushSync(() => selection.clear());
    await hand.pointer({ keys: `[/${button}]`, target });
    expect(copy).not.toHaveBeenCalled();
  },
);
