import { expect, test, vi } from 'vitest';
import { SetDraft } from '../../../../../src/games/pairs/ui/editor/set-draft.svelte';
import { SoundRecorder } from '../../../../../src/games/pairs/ui/editor/sound-recorder.svelte';
import { speak } from '../../../../../src/platform/speech';

vi.mock('../../../../../src/platform/speech', () => ({ speak: vi.fn(async () => 'stopped') }));

test.each([
  ['first', 'de'],
  ['second', 'fr'],
])('a name on the %s side is said in its language', (side, language) => {
  const draft = new SetDraft('Words');
  draft.change({ languages: { first: 'de', second: 'fr' } });
  new SoundRecorder({}, draft).hear({ name: 'Orange', text: 'Orange' }, side);
  expect(speak).toHaveBeenLastCalledWith('Orange', expect.anything(), language);
});
