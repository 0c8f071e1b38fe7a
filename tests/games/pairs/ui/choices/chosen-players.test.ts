import { expect, test } from 'vitest';
import { pairsChoices } from '../../../../../src/games/pairs/store/choices';
import {
  facing,
  peopleIn,
  seating,
  withoutPerson,
} from '../../../../../src/games/pairs/store/chosen-players';

const initial = Object.fromEntries(
  Object.entries(pairsChoices).map(([key, choice]) => [key, choice.initial]),
);
const after = (change, chosen, ...rivals) =>
  rivals.reduce((now, rival) => ({ ...now, ...change(now, rival) }), { ...initial, ...chosen });
const names = ({ firstName, secondName }) => [firstName, secondName];
const [person, nobody] = [{ against: 'person' }, { against: 'nobody' }];
const cunning = { against: 'computer', opponent: 'cunning' };

test.each([facing, seating])('names that nobody typed follow who plays (%#)', (change) => {
  expect(names(after(change, {}, cunning))).toEqual(['You', 'Cunning']);
  expect(names(after(change, {}, person))).toEqual(['Player 1', 'Player 2']);
  expect(names(after(change, {}, person, nobody, cunning))).toEqual(['You', 'Cunning']);
  const typed = { firstName: 'Ann', secondName: 'Arc' };
  expect(names(after(change, typed, nobody, cunning))).toEqual(['Ann', 'Arc']);
});

test("the fox never takes a friend's name, and the friend has it again next time", () => {
  const withSam = { ...person, secondName: 'Sam' };
  expect(after(seating, withSam, cunning).secondName).toBe('Cunning');
  expect(after(seating, withSam, nobody, cunning).secondName).toBe('Cunning');
  expect(after(seating, withSam, cunning, nobody, person).secondName).toBe('Sam');
});

test('those who stay keep their names and faces, and whoever left is the next to be added', () => {
  const four = {
    ...initial,
    ...person,
    people: 4,
    firstName: 'Ann',
    secondName: 'Bo',
    thirdName: 'Cy',
  };
  const three = { ...four, ...withoutPerson(four, 1, ['a', 'b', 'c', 'd']) };
  const seated = (chosen) => peopleIn(chosen).map(({ name, face }) => `${name} ${face}`);
  expect(seated(three)).toEqual(['Ann a', 'Cy c', 'Player 3 d']);
  expect(seated({ ...three, people: 4 }).at(-1)).toBe('Bo b');
});
