import type { Kind } from '../../rules/set-up';

/** The desktop loads this for the icon bar menu, so it imports nothing heavy. */
export const kindsOfGame: { kind: Kind; name: string; summary: string }[] = [
  { kind: 'classic', name: 'Classic', summary: 'The game as you know it, against the clock.' },
  {
    kind: 'annoying',
    name: 'Annoying',
    summary: 'Numbers lie, squares hide and the board runs away.',
  },
  { kind: 'stages', name: 'Stages', summary: 'Nine boards, with shields, defusers and mysteries.' },
];
