import type { GivenFile } from '../platform/files';
import type { Application, Program } from './application';
import ErrorBox from './dialogues/ErrorBox.svelte';
import type { Answer, Question, Sign } from './dialogues/question';
import { stack } from './windows/stack.svelte';
import type { WimpWindow, WindowSpec } from './windows/window.svelte';

/** An application's hold on the desktop: its windows, its error boxes and its lifetime. */
export class Task<P extends Program = Program> {
  private lifetime = new AbortController();
  private program?: Promise<P>;
  private questions: Promise<unknown> = Promise.resolve();
  private readonly waitingReports = new Set<string>();

  constructor(readonly application: Application<P>) {}

  /** Aborts on Quit. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** Starts the program if need be, and uses it. A failure becomes an error box. */
  async use(action: (program: P) => void | Promise<void>): Promise<void> {
    const { signal } = this;
    try {
      this.program ??= this.application.start(this).catch((error: unknown) => {
        this.program = undefined;
        throw error;
      });
      const program = await this.program;
      if (!signal.aborted) await action(program);
    } catch (error) {
      if (!signal.aborted) this.reportFault(error);
    }
  }

  receive(files: GivenFile[]): Promise<void> {
    return this.use(async (program) => {
      if (files.length === 0) return;
      if (program.receive) await program.receive(files);
      else await this.report(`${this.application.name} cannot open "${files[0].path}".`);
    });
  }

  /** Opens a window, or raises it if this task has one open with that id. */
  openWindow<Props extends object>(spec: WindowSpec<Props>): WimpWindow {
    return stack.open(this.application, spec as unknown as WindowSpec);
  }

  /** The open window with this id. Reading it is reactive. */
  window(id: string): WimpWindow | undefined {
    return stack.ownedBy(this.application).find((window) => window.spec.id === id);
  }

  /** Shows an error box, and resolves once it is dismissed. */
  async report(message: string, sign: Sign = 'warning'): Promise<void> {
    if (this.waitingReports.has(message)) return;
    this.waitingReports.add(message);
    await this.ask({ message, sign, buttons: ['Continue'] });
    this.waitingReports.delete(message);
  }

  reportFault(error: unknown): void {
    console.error(error);
    const cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
    void this.report(
      `${this.application.name} has gone wrong: ${cause}. If it keeps happening, reload the page.`,
    );
  }

  async confirm(message: string, button = 'Continue'): Promise<boolean> {
    return (await this.ask({ message, buttons: ['Cancel', button] }))?.button === button;
  }

  /** Asks in an error box, after any that are waiting. Cancel, Escape and Quit give undefined. */
  ask(question: Question): Promise<Answer | undefined> {
    const { signal } = this;
    const answer = this.questions.then(() => (signal.aborted ? undefined : this.show(question)));
    this.questions = answer;
    return answer;
  }

  /** Ends the program and closes its windows, unless one of them objects. */
  async quit(): Promise<boolean> {
    for (const window of stack.ownedBy(this.application)) {
      if (window.spec.mayClose && !(await window.spec.mayClose())) return false;
    }
    for (const window of stack.ownedBy(this.application)) window.close();
    this.lifetime.abort();
    this.lifetime = new AbortController();
    this.program = undefined;
    return true;
  }

  private show(question: Question): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      const { name, icon } = this.application;
      const box = this.openWindow({
        id: 'message',
        kind: 'message',
        title: `Message from ${name}`,
        help: `This is a message. ${name} waits until you have answered it.`,
        content: ErrorBox,
        props: { question, icon, onanswer: resolve },
      });
      box.signal.addEventListener('abort', () => resolve(undefined));
    });
  }
}
