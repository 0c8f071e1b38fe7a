// Finishes a board by logic, sharing no code with the generator: it proves a square by searching
// for a layout in which that square is otherwise, and finding none.

export function finishesByLogic({ width, height, mines, first }) {
  const area = width * height;
  const isMine = new Set(mines);
  const near = Array.from({ length: area }, (_, n) =>
    [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => [(n % width) + dx, Math.floor(n / width) + dy]))
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height && y * width + x !== n)
      .map(([x, y]) => y * width + x),
  );
  /** 0 once opened, and 1 once proved a mine. */
  const known = Array(area).fill(undefined);
  const numbers = Array(area).fill(undefined);
  const trail = [];

  /** Sets a square, and all that single numbers then force. False if that breaks a number. */
  function suppose(square, value) {
    const from = trail.push(square) - 1;
    known[square] = value;
    for (let next = from; next < trail.length; next++) {
      for (const at of [trail[next], ...near[trail[next]]]) {
        if (numbers[at] === undefined) continue;
        const open = near[at].filter((n) => known[n] === undefined);
        const need = numbers[at] - near[at].filter((n) => known[n] === 1).length;
        if (need < 0 || need > open.length) return false;
        if (need > 0 && need < open.length) continue;
        for (const n of open) known[trail[trail.push(n) - 1]] = Math.sign(need);
      }
    }
    return true;
  }

  function isPossible(square, value, rest, countsMines) {
    const mark = trail.length;
    let fits = suppose(square, value);
    const next = fits ? rest.find((n) => known[n] === undefined) : undefined;
    if (fits && countsMines) {
      const found = known.filter((state) => state === 1).length;
      fits =
        found <= mines.length &&
        found + known.filter((state) => state === undefined).length >= mines.length;
    }
    if (fits && next !== undefined)
      fits = [0, 1].some((guess) => isPossible(next, guess, rest, countsMines));
    for (const undone of trail.splice(mark)) known[undone] = undefined;
    return fits;
  }

  function linkedTo(square, most) {
    const group = new Set([square]);
    for (const member of group) {
      if (group.size >= most) break;
      const linked = near[member]
        .filter((at) => numbers[at] !== undefined)
        .flatMap((at) => near[at]);
      for (const n of linked) if (known[n] === undefined) group.add(n);
    }
    return [...group];
  }

  function accept(square, value) {
    if (isMine.has(square) !== (value === 1))
      throw new Error('The checker proved something false.');
    for (const waiting = [square]; waiting.length > 0;) {
      const next = waiting.pop();
      const proved = known[next] ?? value;
      if (proved === 0) numbers[next] = near[next].filter((n) => isMine.has(n)).length;
      suppose(next, proved);
      waiting.push(...trail.splice(0).slice(1));
    }
  }

  accept(first, 0);
  if (numbers[first] !== 0) return false;
  for (let level = 0; level < 3; level++) {
    const unknown = [...known.keys()].filter((n) => known[n] === undefined);
    if (unknown.every((n) => isMine.has(n))) return true;
    const frontier = unknown.filter((n) => near[n].some((at) => numbers[at] !== undefined));
    const countsMines = level === 2;
    let progressed = false;
    for (const square of countsMines ? unknown : frontier) {
      if (known[square] !== undefined || (countsMines && progressed)) continue;
      const rest = countsMines ? frontier : linkedTo(square, level === 0 ? 8 : Infinity);
      const truth = Number(isMine.has(square));
      if (isPossible(square, 1 - truth, rest, countsMines)) continue;
      accept(square, truth);
      progressed = true;
    }
    if (progressed) level = -1;
  }
  return false;
}
