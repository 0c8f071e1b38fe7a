/** The figures of a tidy Beginner win, but for those given. */
export const figuresWith = (changes = {}) => ({
  ...{ date: 1e12, kind: 'classic', level: 'beginner', width: 8, height: 8, mines: 10 },
  ...{ won: true, milliseconds: 10_000, bbbv: 20, solved: 20, zini: 18 },
  ...{ clicks: 25, left: 15, right: 5, chords: 5, wasted: 1, flagless: false, noGuessing: false },
  ...changes,
});
