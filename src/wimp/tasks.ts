import type { Application } from './application';
import { desktopApplication } from './desktop-application';
import { Task } from './task';

/** Every application's task. */
export class Tasks {
  readonly desktop = new Task(desktopApplication);
  readonly games: Task[];

  constructor(applications: Application[]) {
    this.games = applications.map((application) => new Task(application));
  }

  withId(id: string | undefined): Task {
    return this.games.find((task) => task.application.id === id) ?? this.desktop;
  }

  /** The task whose window, icon or menu holds this part of the page. */
  at(target: EventTarget | null): Task {
    const holder = target instanceof Element ? target.closest<HTMLElement>('[data-task]') : null;
    return this.withId(holder?.dataset.task);
  }
}
