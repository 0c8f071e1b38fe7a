import type { CausedDrill } from '../../solver/drills/drill';
import type { MinesweeperSession } from '../session/session';

/** A result's drills, on their way to the Practise window, which the session opens by name. */
export const offered = new WeakMap<MinesweeperSession, readonly CausedDrill[]>();
