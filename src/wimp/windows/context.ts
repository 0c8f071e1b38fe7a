import { createContext } from 'svelte';
import type { WimpWindow } from './window.svelte';

/** `useWindow` gives a component the window that it is in. Call it as the component starts. */
export const [useWindow, provideWindow] = createContext<WimpWindow>();
