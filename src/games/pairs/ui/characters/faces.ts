import { t } from '../../../../lib/words';
import type { Player, Seat } from '../../rules/players';

export type Mood = 'calm' | 'thinking' | 'pleased' | 'sorry';

export interface PersonFace {
  id: string;
  /** What a screen reader calls it. */
  readonly name: string;
}

const face = (id: string, name: () => string): PersonFace => ({
  id,
  get name() {
    return name();
  },
});

/** The faces that a person can pick. The first four are those of the seats. */
export const personFaces: readonly PersonFace[] = [
  face('tufty', () => t('Tufty hair')),
  face('bunches', () => t('Bunches', {}, 'hairstyle')),
  face('freckles', () => t('Freckles')),
  face('bob', () => t('Red bow')),
  face('curls', () => t('Curly hair')),
  face('plaits', () => t('Plaits')),
  face('headscarf', () => t('Headscarf')),
  face('glasses', () => t('Glasses')),
];

/** The face that a person picked, or else their seat's. */
export function faceOf(player: Pick<Player, 'face'>, seat: Seat): PersonFace {
  return personFaces.find(({ id }) => id === player.face) ?? personFaces[seat % personFaces.length];
}
