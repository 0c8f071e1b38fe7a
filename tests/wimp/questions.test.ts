import { render, screen } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compileCatalog } from '../../scripts/compile-catalog.js';
import { ENGLISH, t, useLanguage } from '../../src/lib/words';
import { Task } from '../../src/wimp/task';

test('Cancel still cancels a question that waited through a change of language', async () => {
  const task = new Task({ id: 'sample', name: 'Sample', icon: '' }, async (files) => files);
  const answer = task.ask({ message: 'Erase it?', buttons: [t('Cancel'), 'Erase'] });
  useLanguage({
    tag: 'fr',
    catalog: compileCatalog([{ message: 'Cancel', translation: 'Annuler' }]),
  });
  onTestFinished(() => useLanguage(ENGLISH));
  const box = await vi.waitUntil(() => task.window('message'));
  render(box.spec.content, box.spec.props);
  await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
  box.close();
  expect(await answer).toBeUndefined();
});
