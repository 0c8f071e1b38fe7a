import { t } from '../lib/words';
import { sections, type BackupPart } from '../platform/backup-part';
import { Journal } from '../platform/journal';
import { Choices, type Application } from '../wimp';
import type { GameDefinition, SessionTypes } from './game-definition';
import { replay } from './replay';
import type { Recording, Timed } from './rules';

/** The only slot of a game that has no others. */
export const usualSlot = 'current';

/** The latest game in one slot, finished or not. */
export class StoredGame<T extends SessionTypes> {
  private readonly journal: Journal<T['setUp'], Timed<T['move']>>;

  constructor(
    name: string,
    private readonly definition: GameDefinition<T>,
    private readonly slot: string,
    onovertaken?: () => void,
  ) {
    this.journal = new Journal(
      { ...definition.stored, description: t('games of {name}', { name }) },
      slot,
      onovertaken,
    );
  }

  /** A game that cannot be rebuilt is kept aside. */
  read<Game>(rebuild: (recording: Recording<T>) => Game): Promise<Game | undefined> {
    return this.journal.read((setUp, moves) => rebuild(this.checked({ setUp, moves })));
  }

  keep({ setUp, moves }: Recording<T>): Promise<void> {
    return this.journal.keep(setUp, moves);
  }

  backupPart(name: string): BackupPart {
    const { rules } = this.definition;
    const isUnderWay = (setUp: T['setUp'], moves: Timed<T['move']>[]): boolean => {
      try {
        return rules.phase(replay(rules, this.checked({ setUp, moves }))) === 'playing';
      } catch {
        return false;
      }
    };
    return this.journal.backupPart(isUnderWay, name);
  }

  private checked(recording: Recording<T>): Recording<T> {
    if (this.definition.isSound?.(recording, this.slot) === false) throw new RangeError();
    return recording;
  }
}

export function choicesOf<T extends SessionTypes>(
  application: Pick<Application, 'id' | 'name'>,
  definition: GameDefinition<T>,
): Choices<T['choices']> {
  const games = (definition.slots?.all ?? [usualSlot]).map(
    (slot) => new StoredGame(application.name, definition, slot).backupPart('').sections[0],
  );
  const results = sections(...(definition.results ?? []).map((store) => ({ store })));
  return new Choices(application, definition.choices, [...games, ...results]);
}

export async function backupPartsOf<T extends SessionTypes>(
  application: Pick<Application, 'id' | 'name'>,
  definition: GameDefinition<T>,
): Promise<BackupPart[]> {
  return [
    choicesOf(application, definition).backupPart(),
    ...((await definition.backupParts?.()) ?? []),
    ...(definition.slots?.all ?? [usualSlot]).map((slot) =>
      new StoredGame(application.name, definition, slot).backupPart(
        definition.nameOf?.(slot) ?? application.name,
      ),
    ),
  ];
}
