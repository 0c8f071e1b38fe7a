import { useWindow } from './window.svelte';

/** A page of a window calls this as it starts. While `way` gives a function, a phone's Back calls that. */
export function leavePageOnBack(way: () => (() => unknown) | undefined): void {
  const window = useWindow();
  $effect(() => {
    window.leavePage = way();
    return () => (window.leavePage = undefined);
  });
}
