import { test as base } from './desktop';
import { buildAndServe } from './serve-site';

/** A Vite plugin that does what the author of a game would: it adds the game to `main.ts`. */
const addLightsOut = {
  name: 'add-lights-out',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('/src/main.ts')) return undefined;
    const listed = code.replace('startDesktop([', '$&lightsOut, ');
    if (listed === code) this.error('The list of applications was not found.');
    return `import { lightsOut } from '../examples/lights-out';\n${listed}`;
  },
};

/** Tests on a second build of the site, which has the example game too. */
export const test = base.extend({
  exampleSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from it.
    async ({}, use) => {
      const site = await buildAndServe([addLightsOut]);
      await use(site);
      site.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ exampleSite }, use) => use(exampleSite.url),
});
