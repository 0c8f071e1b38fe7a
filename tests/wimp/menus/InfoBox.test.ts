import { render, screen } from '@testing-library/svelte';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import InfoBox from '../../../src/wimp/dialogues/InfoBox.svelte';

test.each([
  ['https://example.org/', [['https://example.org/', '_blank', 'noopener']]],
  [undefined, []],
])('Website opens the homepage only if there is one: %s', async (homepage, calls) => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  const release = { author: 'Us', version: '1.0.0', homepage };
  render(InfoBox, { name: 'Pairs', purpose: 'Memory game', release });
  const buttons = screen.queryAllByRole('button', { name: 'Website' });
  expect(buttons).toHaveLength(calls.length);
  for (const button of buttons) await user.click(button);
  expect(open.mock.calls).toEqual(calls);
  open.mockRestore();
});
