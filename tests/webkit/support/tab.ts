/**
 * One window of a WebDriver session. Its `evaluate` and `mouse` are as Puppeteer's, so that Firefox
 * and WebKit share their helpers. The mouse has only its left button, as the driver never lets go
 * of the others.
 */
export function tabOf(session, handle) {
  async function send(method, path, body) {
    if ((await session('GET', '/window')) !== handle) await session('POST', '/window', { handle });
    return session(method, path, body);
  }
  const act = (source) => send('POST', '/actions', { actions: [source] });
  const point = (action) => act({ type: 'pointer', id: 'mouse', actions: [action] });

  return {
    evaluate: (work, ...args) =>
      send('POST', '/execute/sync', { script: `return (${work})(...arguments)`, args }),
    mouse: {
      move: (x, y) => point({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
      down: () => point({ type: 'pointerDown', button: 0 }),
      up: () => point({ type: 'pointerUp', button: 0 }),
    },
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh'),
    goBack: () => send('POST', '/back'),
    resize: (width, height) => send('POST', '/window/rect', { x: 0, y: 0, width, height }),

    /** Holds the keys down together, and lets go. */
    pressKeys: (...keys) =>
      act({
        type: 'key',
        id: 'keyboard',
        actions: ['keyDown', 'keyUp'].flatMap((type) => keys.map((value) => ({ type, value }))),
      }),

    async chooseFiles(selector, paths) {
      const input = await send('POST', '/element', { using: 'css selector', value: selector });
      await send('POST', `/element/${Object.values(input)[0]}/value`, { text: paths.join('\n') });
    },
  };
}
