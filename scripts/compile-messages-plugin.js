import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { callsIn, englishOf } from './message-extractor.js';
import { noteMessages, noteWorker } from './messages-in-modules.js';

const compiler = '@lingui/message-utils/compileMessage';

/** Compiles each message as the site is built, as Lingui advises, so that no parser is shipped. */
export function compileMessagesPlugin() {
  let isWorker;
  return {
    name: 'compile-messages',
    apply: 'build',
    configResolved: (config) => void (isWorker = config.isWorker),
    generateBundle(_, bundle) {
      if (isWorker) noteWorker(Object.values(bundle).filter(({ type }) => type === 'chunk'));
    },
    resolveId: { order: 'pre', handler: (id) => (id === compiler ? `\0${compiler}` : null) },
    load: (id) =>
      id === `\0${compiler}`
        ? 'export const compileMessage = (message) => [message].flat();'
        : null,
    transform: {
      order: 'post',
      handler(code, id) {
        if (!/\/(src|examples)\/.*\.(ts|svelte)$/.test(id) || id.includes('node_modules'))
          return null;
        const all = [...callsIn(this.parse(code))].filter(englishOf);
        noteMessages(
          id,
          all.map((call) => ({ message: englishOf(call), context: call.arguments[2]?.value })),
        );
        const calls = all.filter((call) => /[{]|''/.test(englishOf(call)));
        // From the end, so that the places of the others stay true.
        for (const call of calls.sort((a, b) => b.start - a.start)) {
          const [{ start, end }] = call.arguments;
          const compiled = JSON.stringify(compileMessageOrThrow(englishOf(call)));
          code = code.slice(0, start) + compiled + code.slice(end);
        }
        return { code, map: null };
      },
    },
  };
}
