/** The tasks of the page's main thread while `act` runs, each with its time on the CPU and what it did. */
export async function traceTasks(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.filter(({ ph }) => ph === 'X');
  const { pid, tid } = events.find(
    ({ name, args }) => name === 'EventDispatch' && /^pointer/.test(args.data.type),
  );
  const onMain = events
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts);
  const tasks = [];
  for (const { name, ts, dur = 0, tdur = dur, args } of onMain) {
    const last = tasks.at(-1);
    if (last && ts < last.end) last.did.add(name === 'EventDispatch' ? args.data.type : name);
    else tasks.push({ end: ts + dur, milliseconds: tdur / 1000, did: new Set([name]) });
  }
  return tasks;
}

export const total = (tasks) => tasks.reduce((sum, { milliseconds }) => sum + milliseconds, 0);

/** For each release: the tasks from it to the next frame, and those from then to the next input. */
export function splitAtReleases(tasks) {
  const next = (what, from) => {
    const found = tasks.findIndex(({ did }, place) => place >= from && did.has(what));
    return found < 0 ? tasks.length : found;
  };
  return tasks.flatMap(({ did }, release) => {
    if (!did.has('pointerup')) return [];
    const painted = next('Commit', release) + 1;
    return [
      {
        toPaint: tasks.slice(release, painted),
        after: tasks.slice(
          painted,
          Math.min(next('pointermove', painted), next('keydown', painted)),
        ),
      },
    ];
  });
}

/** A slowed page spins even when idle, so it is slowed only for the work. */
export async function slowDown(page, rate, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  const result = await work();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return result;
}

/** Waits until the page has drawn some frames. */
export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
