import { you, type Player, type Seat } from '../rules/players';
import { faceChoices, nameChoices, type ChosenForPairs } from './choices';

export type Rival = Pick<ChosenForPairs, 'against' | 'opponent'>;
type Changes = Partial<ChosenForPairs>;

const opponentNames = { forgetful: 'Forgetful', adaptive: 'Adaptive', cunning: 'Cunning' };
const seatNames = ['Player 1', 'Player 2', 'Player 3', 'Player 4'];
const usualSecondNames = ['', 'Computer', seatNames[1], ...Object.values(opponentNames)];

/** The people who will play, in order. The computer is not among them. */
export function peopleIn(chosen: ChosenForPairs): Player[] {
  const editable = [chosen.firstEditable, chosen.secondEditable, true, true];
  return Array.from({ length: chosen.against === 'person' ? chosen.people : 1 }, (_, seat) => ({
    name: chosen[nameChoices[seat]].trim(),
    editable: editable[seat],
    face: chosen[faceChoices[seat]] || undefined,
  }));
}

/** What a person is called until they give a name. Among friends, nobody is "You". */
export function usualName(seat: Seat, { against }: Pick<Rival, 'against'>): string {
  return against === 'person' ? seatNames[seat] : you;
}

/** The changes for playing another rival. Names that nobody typed change to suit. */
export function facing(chosen: ChosenForPairs, wanted: Partial<Rival>): Changes {
  const { against, opponent, firstName, secondName } = { ...chosen, ...wanted };
  const usualSecond = against === 'person' ? seatNames[1] : opponentNames[opponent];
  return {
    against,
    opponent,
    firstName: firstName === usualName(0, chosen) ? usualName(0, { against }) : firstName,
    secondName: usualSecondNames.includes(secondName) ? usualSecond : secondName,
  };
}

/** As `facing`, but a friend and the computer each keep their own name while the other plays. */
export function seating(chosen: ChosenForPairs, wanted: Partial<Rival>): Changes {
  const { against = chosen.against } = wanted;
  if ((against === 'person') === (chosen.against === 'person')) return facing(chosen, wanted);
  const swapped = { ...chosen, secondName: chosen.spareName };
  return { ...facing(swapped, wanted), spareName: chosen.secondName };
}

/** Those after the seat move up. Whoever left goes to the end, and is the next to be added. */
export function withoutPerson(chosen: ChosenForPairs, leaving: Seat, faces: string[]): Changes {
  const order = [...nameChoices.keys()].filter((seat) => seat !== leaving);
  order.splice(chosen.people - 1, 0, leaving);
  const seats = order.flatMap((from, to) => {
    const name = chosen[nameChoices[from]];
    return [
      [nameChoices[to], name === seatNames[from] ? seatNames[to] : name],
      [faceChoices[to], faces[from]],
    ];
  });
  return { ...(Object.fromEntries(seats) as Changes), people: chosen.people - 1 };
}
