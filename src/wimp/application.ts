import type { GivenFile } from '../platform/files';
import type { BackupPart } from '../platform/backup-part';
import type { MenuItem } from './menus/menu';
import type { Task } from './task';

/** A game as the desktop knows it. Keep it light: everything heavy belongs behind `start`. */
export interface Application<P extends Program = Program> {
  /** Names it in addresses and in storage, so it never changes. */
  id: string;
  name: string;
  /** The address of a 34×34 picture. */
  icon: string;
  /** A few words for the Info box. */
  purpose: string;
  manual(): Promise<{ default: string }>;
  /** Its own items for the icon bar menu, which go before Choices. */
  menu?(task: Task<P>): MenuItem[];
  /** What a Shift-double-click in Apps does. Without it, the application just runs. */
  openInside?(task: Task<P>): void;
  /** All that it stores, for backups. */
  backupParts?(): Promise<BackupPart[]>;
  /** Loads its windows and rules, on first use. It runs again after Quit. */
  start(task: Task): Promise<P>;
}

/** A running application. It ends when its task's signal aborts. */
export interface Program {
  /** What a click on its icon does. */
  open(): void | Promise<void>;
  openChoices(): void | Promise<void>;
  /** Opens again a window that was open when the page was left. Without it, only `main` comes back. */
  reopen?(id: string): void | Promise<void>;
  /** Takes what follows `#id=` in the page's address. */
  openLink?(link: string): void | Promise<void>;
  /** Takes files that were dropped on its icon or windows. */
  receive?(files: GivenFile[]): void | Promise<void>;
}
