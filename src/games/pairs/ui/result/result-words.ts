import { formatList, formatNumber, t } from '../../../../lib/words';
import { isCalledYou } from '../../rules/players';
import { mostStars, type Stars } from '../../rules/stars';
import { playerName } from '../../store/player-names';
import { outcomeOf, type FinishedGame, type Finisher, type Outcome } from './outcome';

export function headlineOf(outcome: Outcome): string {
  const [{ player }] = outcome.featured;
  switch (outcome.type) {
    case 'solo':
      return outcome.stars === mostStars ? t('Brilliant!') : t('Well done!');
    case 'draw':
      return t('A draw!');
    case 'loss':
      return t('Good try!');
    case 'win':
      return isCalledYou(player)
        ? t('You win!')
        : t('{name} wins!', { name: playerName(player.name) });
  }
}

/** Says who won, where the headline does not. */
export function bylineOf({ type, featured, others }: Outcome): string | undefined {
  if (type === 'loss')
    return t('{name} wins this time.', { name: playerName(others[0].player.name) });
  if (type !== 'draw') return undefined;
  const youFirst = featured.toSorted(
    (a, b) => Number(isCalledYou(b.player)) - Number(isCalledYou(a.player)),
  );
  const names = formatList(youFirst.map(({ player }) => playerName(player.name)));
  return isCalledYou(youFirst[0].player)
    ? t('{names} share the win.', { names }, 'the first of the names is You')
    : t('{names} share the win.', { names });
}

/** Goes under the number of pairs. */
export function scoreCaption(featured: readonly Finisher[]): string {
  const [{ player, pairs }] = featured;
  const count = pairs.length;
  if (featured.length > 1) return t('{count, plural, one {pair} other {pairs}} each', { count });
  return isCalledYou(player)
    ? t('{count, plural, one {pair} other {pairs}} for you', { count })
    : t('{count, plural, one {pair} other {pairs}} for {name}', {
        count,
        name: playerName(player.name),
      });
}

export function timeTaken(seconds: number): { figure: string; caption: string } {
  if (seconds < 60) {
    const caption = t('{seconds, plural, one {second} other {seconds}}', { seconds });
    return { figure: formatNumber(seconds), caption };
  }
  const rest = formatNumber(seconds % 60, { minimumIntegerDigits: 2 });
  return {
    figure: `${formatNumber(Math.floor(seconds / 60))}:${rest}`,
    caption: t('minutes', {}, 'under a time such as 1:05'),
  };
}

export function starsInWords(stars: Stars): string {
  return t('{stars, plural, one {# star} other {# stars}} out of {mostStars}', {
    stars,
    mostStars,
  });
}

/** What a screen reader is told of the result, after the last pair and the score. */
export function spokenAwards(game: FinishedGame): string[] {
  const outcome = outcomeOf(game);
  if (outcome.type === 'solo') return [`${starsInWords(outcome.stars)}.`];
  const byline = outcome.type === 'draw' && outcome.others.length > 0 && bylineOf(outcome);
  return byline ? [byline] : [];
}
