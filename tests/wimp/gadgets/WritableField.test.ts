import { render, screen } from '@testing-library/svelte';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import TwoNames from './TwoNames.svelte';

test('Up and Down go round the writable fields, and Tab stops at every gadget', async () => {
  render(TwoNames);
  await user.click(screen.getByRole('textbox', { name: 'Human' }));
  const stops = [];
  for (const key of ['{ArrowDown}', '{ArrowDown}', '{ArrowUp}', '{ArrowUp}', '{Tab}']) {
    await user.keyboard(key);
    stops.push(document.activeElement.getAttribute('aria-label'));
  }
  expect(stops).toEqual(['Computer', 'Human', 'Computer', 'Human', 'Editable']);
});
