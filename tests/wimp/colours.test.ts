import { toStore } from 'svelte/store';
import { expect, onTestFinished, test, vi } from 'vitest';
import { colourOf } from '../../src/wimp/colours';

test('what reads a colour follows a change of look', async () => {
  document.head.innerHTML =
    '<style>:root { --text: #111 } :root[data-high-contrast] { --text: #000 }</style>';
  let colour = '';
  onTestFinished(toStore(() => colourOf('--text')).subscribe((now) => (colour = now)));
  expect(colour).toBe('#111');
  document.documentElement.toggleAttribute('data-high-contrast', true);
  await vi.waitFor(() => expect(colour).toBe('#000'));
});
