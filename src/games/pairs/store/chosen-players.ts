import { you, type Player, type Seat } from '../rules/players';
import { faceChoices, nameChoices, type ChosenForPairs } from './choices';

export type Rival = Pick<ChosenForPairs, 'against' | 'opponent'>;
export type NameChoice = (typeof nameChoices)[number] | 'computerName';

const opponentNames = { forgetful: 'Forgetful', adaptive: 'Adaptive', cunning: 'Cunning' };
/** What is stored for each seat until its person gives a name. */
export const usualNames = [you, 'Player 2', 'Player 3', 'Player 4'];

/** A name that nobody typed suits who plays: among friends nobody is "You". */
export function nameIn(chosen: ChosenForPairs, choice: NameChoice): string {
  const name = chosen[choice].trim();
  if (choice === 'computerName')
    return Object.values(opponentNames).includes(name) ? opponentNames[chosen.opponent] : name;
  return choice === 'firstName' && name === you && chosen.against === 'person' ? 'Player 1' : name;
}

/** The people who will play, in order. The computer is not among them. */
export function peopleIn(chosen: ChosenForPairs): Player[] {
  const editable = [chosen.firstEditable, chosen.secondEditable, true, true];
  return Array.from({ length: chosen.against === 'person' ? chosen.people : 1 }, (_, seat) => ({
    name: nameIn(chosen, nameChoices[seat]),
    editable: editable[seat],
    face: chosen[faceChoices[seat]] || undefined,
  }));
}

/** Those after the seat move up. Whoever left goes to the end, and is the next to be added. */
export function withoutPerson(
  chosen: ChosenForPairs,
  leaving: Seat,
  faces: string[],
): Partial<ChosenForPairs> {
  const order = [...nameChoices.keys()].filter((seat) => seat !== leaving);
  order.splice(chosen.people - 1, 0, leaving);
  const seats = order.flatMap((from, to) => {
    const name = chosen[nameChoices[from]];
    return [
      [nameChoices[to], name === usualNames[from] ? usualNames[to] : name],
      [faceChoices[to], faces[from]],
    ];
  });
  return { ...(Object.fromEntries(seats) as Partial<ChosenForPairs>), people: chosen.people - 1 };
}
