import { SavedState } from '../../platform/storage/saved-state.svelte';

export const desktopState = new SavedState('desktop', () => import('./migrations'));
