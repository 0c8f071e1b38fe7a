import { t } from '../../../../lib/words';
import type { Alternative } from '../../../../wimp';
import type { ChosenForPairs } from '../../store/choices';

type Against = ChosenForPairs['against'];

export const rivals = (): Alternative<Against>[] => [
  { value: 'computer', label: t('Computer'), help: t('Click to play against the computer.') },
  {
    value: 'person',
    label: t('Person'),
    help: t('Click to take turns with up to three other people.'),
  },
  {
    value: 'nobody',
    label: t('Nobody'),
    help: t('Click to play solo, in as few turns as you can.'),
  },
];

export const opponents = (): Alternative<ChosenForPairs['opponent']>[] => [
  {
    value: 'forgetful',
    label: t('Forgetful', {}, 'name of a computer opponent'),
    help: t('Forgetful forgets cards as often as you set below.'),
  },
  {
    value: 'adaptive',
    label: t('Adaptive', {}, 'name of a computer opponent'),
    help: t('Adaptive changes its forgetfulness between games, until you win about half of them.'),
  },
  {
    value: 'cunning',
    label: t('Cunning', {}, 'name of a computer opponent'),
    help: t('Cunning never forgets, and may turn a card it has seen so as to give nothing away.'),
  },
];

export function whyForgetfulnessIsShaded({
  against,
  opponent,
}: ChosenForPairs): string | undefined {
  if (against !== 'computer') return t('The computer is not playing.');
  if (opponent === 'cunning') return t('Cunning never forgets.');
  if (opponent === 'adaptive') return t('Adaptive sets its own level, which is shown here.');
  return undefined;
}

export function shownForgetfulness(values: ChosenForPairs, adaptiveLevel: number): number {
  const levels = {
    forgetful: values.forgetfulness,
    adaptive: adaptiveLevel,
    cunning: 0,
  };
  return levels[values.opponent];
}
