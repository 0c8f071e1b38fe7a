import { test as base } from './desktop';
import { addLag } from './lag';
import { seedPages } from './seeded-deals';
import { watchWork } from './settle';

/** Adds `other`, a blank page in a browser with storage of its own. */
export const test = base.extend({
  async other({ browser, faults }, use) {
    const context = await browser.newContext();
    await context.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => true;
    });
    context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
    context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    await seedPages(context);
    await addLag(context);
    await watchWork(context);
    await use(await context.newPage());
    await context.close();
  },
});
