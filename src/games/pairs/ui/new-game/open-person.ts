import { t } from '../../../../lib/words';
import type { Seat } from '../../rules/players';
import type { PairsSession } from '../../store/pairs-types';
import PersonBox from './PersonBox.svelte';

export function openPerson({ task, choices }: PairsSession, seat: Seat): void {
  closePerson({ task });
  task.openWindow({
    id: 'person',
    kind: 'dialogue',
    title: () => t('Face and name'),
    help: () => t('Here a player picks a face, and may type a name.'),
    content: PersonBox,
    props: { choices, seat },
    transient: true,
  });
}

export function closePerson({ task }: Pick<PairsSession, 'task'>): void {
  task.window('person')?.close();
}
