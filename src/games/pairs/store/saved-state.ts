import { SavedState } from '../../../platform/storage';

/** Each kind of record is declared on it in the file that looks after that kind. */
export const state = new SavedState('pairs');
