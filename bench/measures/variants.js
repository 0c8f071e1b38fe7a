import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { median, ms } from '../support/figures.js';
import { importSource } from '../support/source.js';

const boards = 10;
const rules = { questionMarks: false, clickChords: true, openingStart: false, flagToWin: false };
const usual = { lies: 15, hiding: 0, popUps: 0, moving: 0 };

function timed(work, times) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

/** Deals the hardest boards of each size with no guess, and plays an ordinary one by the odds. */
export default async function* measure() {
  const [{ stages }, { levels }, { applyMove, stateOf }, { interpret }, ...solver] =
    await Promise.all(
      [
        ...['rules/stages/stages', 'rules/levels', 'rules/apply', 'rules/interpret'],
        ...['no-guess/generate', 'odds/odds', 'visible-clues'].map(
          (name) => `solver/variants/${name}`,
        ),
      ].map((module) => importSource(`games/minesweeper/${module}.ts`)),
    );
  const { findNoGuessDeal, oddsInSight, sightOf } = Object.assign({}, ...solver);
  const random = xoroshiro128plus(1987);
  const setUps = [
    ...[3, 6, 9].map((n) => ({ kind: 'stages', level: `${n}`, size: stages[n - 1].size })),
    ...Object.entries({ hard: levels.expert, extreme: levels.extreme }).map(([level, { size }]) => {
      return { kind: 'annoying', level, size, annoyances: { rates: usual, tauntsSeen: [] } };
    }),
  ];

  /** It steps round the mines, so that whole games are timed. */
  function playByOdds(setUp, times) {
    const state = stateOf({ setUp: { ...setUp, rules }, log: [] });
    let tangled = 0;
    for (let squares = [0]; ;) {
      for (const square of squares) {
        for (const move of interpret(state, { type: 'open', square }, random))
          applyMove(state, { ...move, time: 0 });
      }
      if (state.progress.phase === 'won') return tangled;
      const sight = sightOf(state);
      const { chances, isComplete } = timed(() => oddsInSight(sight), times);
      if (!isComplete) tangled++;
      const safe = sight.covered
        .filter((square) => !state.field.mines.has(square))
        .sort((a, b) => chances[a] - chances[b]);
      squares = safe.filter((square, n) => n === 0 || chances[square] === 0);
    }
  }

  for (const setUp of setUps) {
    const name = `${setUp.kind} ${setUp.level}`;
    const [deals, counts] = [[], []];
    const found = Array.from({ length: boards }, (_, n) =>
      timed(() => findNoGuessDeal({ ...setUp, rules }, 7 * n, random), deals),
    ).filter(Boolean);
    yield {
      what: `A no-guess board, ${name}`,
      value: median(deals),
      unit: 'ms',
      detail: `${found.length} of ${boards} found, the slowest in ${ms(Math.max(...deals))}`,
    };
    const tangled = playByOdds(setUp, counts) + playByOdds(setUp, counts);
    yield {
      what: `The odds, ${name}`,
      value: median(counts),
      unit: 'ms',
      detail: `${tangled} of ${counts.length} too tangled, the slowest in ${ms(Math.max(...counts))}`,
    };
  }
}
