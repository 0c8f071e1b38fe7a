import type { Task } from '../../../../wimp';
import type { PairsChoices } from '../choices/choices';

/** What the card set windows, which load later, need of the running program. */
export interface PairsDesk {
  task: Task;
  choices: PairsChoices;
  playWith(id: string): Promise<void>;
}
