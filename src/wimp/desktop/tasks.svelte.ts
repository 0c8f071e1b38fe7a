import { t } from '../../lib/words';
import { announce } from '../announcer.svelte';
import { Task, type Application } from '../task';
import { desktopApplication, restoreAmong } from './application';

/** The applications, and the tasks of those that are on the icon bar. */
export class Tasks {
  readonly desktop: Task = this.taskFor(desktopApplication);
  /** From the left of the icon bar, where the newest goes. */
  running: Task[] = $state.raw([]);

  constructor(readonly applications: Application[]) {
    for (const application of applications.toReversed()) this.add(application);
  }

  /** Puts an application on the icon bar, or opens it if it is there already. */
  run(application: Application): void {
    if (this.taskOf(application))
      return void this.launch(application).use((program) => program.open());
    this.launch(application);
    announce(t('{name} is on the icon bar.', { name: application.name }));
  }

  /** An application's task, which is started if it has quit. */
  launch(application: Application): Task {
    return this.taskOf(application) ?? this.add(application);
  }

  withId(id: string | undefined): Task {
    return this.running.find((task) => task.application.id === id) ?? this.desktop;
  }

  /** The task whose window, icon or menu holds this part of the page. */
  at(target: EventTarget | null | undefined): Task {
    const holder = target instanceof Element ? target.closest<HTMLElement>('[data-task]') : null;
    return this.withId(holder?.dataset.task);
  }

  private taskOf(application: Application): Task | undefined {
    return this.running.find((task) => task.application === application);
  }

  private taskFor(application: Application): Task {
    return new Task(application, (files) => restoreAmong(this.desktop, files));
  }

  private add(application: Application): Task {
    const task = this.taskFor(application);
    this.running = [task, ...this.running];
    task.signal.addEventListener('abort', () => {
      this.running = this.running.filter((other) => other !== task);
    });
    return task;
  }
}
