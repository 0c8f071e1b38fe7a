// Vite builds the page and each worker apart, so each would have its own copy of a library.
import { basename, join } from 'node:path';
import { build } from 'vite';

/** Each imports a large library and nothing of ours, whose state would then be there twice. */
const shared = ['src/lib/encoding-detector.ts', 'src/lib/sounds/media-containers.ts'];

export const isSharedLibrary = (fileName) =>
  shared.some((file) => fileName.startsWith(`assets/${basename(file, '.ts')}-`));

/** Builds each once, with `plugins`. `inWorker` goes among the workers' plugins. */
export function sharedLibrariesPlugins(plugins) {
  const chunks = new Map();

  async function buildAlone(input, { target, minify }) {
    const rolldownOptions = { input, preserveEntrySignatures: 'strict' };
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins,
      build: { write: false, target, minify, rolldownOptions },
    });
    return output[0];
  }

  const inWorker = {
    name: 'shared-libraries',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`/(${shared.map((file) => basename(file, '.ts')).join('|')})$`) },
      // Every script is in assets/, so they are neighbours.
      handler: (id) => ({ id: `./${basename(chunks.get(basename(id)).fileName)}`, external: true }),
    },
  };

  const inPage = {
    ...inWorker,
    async buildStart() {
      const { root, build: options } = this.environment.config;
      for (const file of shared) {
        const chunk = await buildAlone(join(root, file), options);
        chunks.set(basename(file, '.ts'), chunk);
        this.emitFile({ type: 'asset', fileName: chunk.fileName, source: chunk.code });
      }
    },
  };
  return { inWorker, inPage };
}
