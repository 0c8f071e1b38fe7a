import { mount } from 'svelte';
import type { Application } from './application';
import Desktop from './Desktop.svelte';
import { listenForDrops } from './drops';
import { trackLastInput } from './input/last-input';
import { listenForMenuGestures } from './menus/gestures';
import { screen } from './screen.svelte';
import { reportStorageProblems } from './storage-messages';
import { Tasks } from './tasks';
import './theme.css';

export function startDesktop(applications: Application[]): void {
  const tasks = new Tasks(applications);
  screen.watch();
  trackLastInput();
  listenForMenuGestures(() => true);
  listenForDrops((target) => tasks.at(target));
  reportStorageProblems(tasks.desktop);
  mount(Desktop, { target: document.body, props: { tasks } });
}
