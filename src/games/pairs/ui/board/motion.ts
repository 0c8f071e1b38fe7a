// Nothing waits for any of these, and they move only transforms and opacity.
import { prefersReducedMotion } from 'svelte/motion';
import { screen } from '../../../../wimp';

/** Each moving thing is a layer, so a larger board fades in a row at a time. */
export const mostDealtSingly = 36;
const dealTime = 520;

function move(
  element: Element,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
): Animation | undefined {
  return prefersReducedMotion.current ? undefined : element.animate(frames, options);
}

/** Deals the cards from the foot of the board. The function that it gives cuts that short. */
export function dealCards(board: Element): () => void {
  const isSingly = board.querySelectorAll('[role=gridcell]').length <= mostDealtSingly;
  const dealt = [...board.querySelectorAll(isSingly ? '[role=gridcell] > *' : '[role=row]')];
  const table = screen.boxOf(board);
  const animations = dealt
    .map((element) => ({ element, ...screen.boxOf(element) }))
    .map(({ element, x, y, width, height }, order) => {
      const across = table.x + (table.width - width) / 2 - x;
      const down = table.y + table.height - height - y;
      // A row holds the cells, which must stay under the finger.
      const transform = isSingly ? `translate(${across}px, ${down}px) rotate(-25deg)` : 'none';
      return move(
        element,
        [
          { transform, opacity: 0 },
          { opacity: 1, offset: 0.25 },
          { transform: 'none', opacity: 1 },
        ],
        {
          duration: 320,
          delay: (dealTime * order) / dealt.length,
          easing: 'ease-out',
          fill: 'backwards',
        },
      );
    });
  return () => animations.forEach((animation) => animation?.cancel());
}

/** Brings a card to where it now lies, from the place that it had on the board. */
export function flyFrom(place: Element, card: Element, delay: number): void {
  const [from, to] = [screen.boxOf(place), screen.boxOf(card)];
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  const lifted = (scale: number): string =>
    `translate(${across}px, ${down}px) scale(${(scale * from.width) / to.width})`;
  move(
    card,
    [
      { transform: lifted(0.9), easing: 'ease-out' },
      { transform: lifted(1.05), offset: 0.2, easing: 'ease-in-out' },
      { transform: 'translate(0, 0) scale(1)' },
    ],
    { duration: 560, delay, fill: 'backwards' },
  );
}
