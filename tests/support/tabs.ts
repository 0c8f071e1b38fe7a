// Several pages of one browser in one test, each with its own copy of the modules.
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

const database = '../../src/platform/storage/database';
let tabs = [];

/** Stops every tab, and starts a browser with nothing stored. */
export function newBrowser() {
  for (const tab of tabs) tab.crash();
  tabs = [];
  globalThis.indexedDB = new IDBFactory();
  localStorage.clear();
}

/** `load` imports what the tab is to run, and gives what becomes the tab's members. */
export async function openTab(load) {
  const page = new EventTarget();
  const tab = {
    /** The number of writes that get through. The next, and all after it, never end. */
    writesLeft: Infinity,
    isDeaf: false,
    problems: [],
    crash() {
      tab.writesLeft = -1;
      tab.isDeaf = true;
    },
    /** Says whether the browser would have asked first. */
    leave() {
      const asks = !page.dispatchEvent(new Event('beforeunload', { cancelable: true }));
      page.dispatchEvent(new Event('pagehide'));
      tab.crash();
      return asks;
    },
  };
  vi.resetModules();
  vi.doMock(database, async (original) => {
    const real = await original();
    real.onStorageProblem(({ type }) => tab.problems.push(type));
    const transact = async (mode, work) => {
      if (mode === 'readwrite') tab.writesLeft--;
      const result = tab.writesLeft < 0 ? undefined : await real.transact(mode, work);
      return tab.writesLeft < 0 ? new Promise(() => {}) : result;
    };
    return { ...real, transact };
  });
  vi.stubGlobal('addEventListener', (...given) => page.addEventListener(...given));
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      constructor() {
        tab.hear = (data) => tab.isDeaf || this.onmessage({ data });
      }
      postMessage(data) {
        for (const other of tabs) if (other !== tab) queueMicrotask(() => other.hear(data));
      }
    },
  );
  const storage = await import('../../src/platform/storage');
  Object.assign(tab, storage, await import(database), await load(storage));
  vi.unstubAllGlobals();
  vi.doUnmock(database);
  tabs.push(tab);
  return tab;
}
