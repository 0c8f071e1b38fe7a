import { render } from '@testing-library/svelte';
import Window from '../../../../src/wimp/windows/Window.svelte';

export function showMainWindow({ task }) {
  const onfault = (error) => {
    throw error;
  };
  return render(Window, { window: task.window('main'), pageMenu: () => ({ items: [] }), onfault });
}
