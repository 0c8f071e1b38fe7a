import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { parse } from 'svelte/compiler';
import ts from 'typescript-eslint';

/** Every call of `t` in a syntax tree. */
export function* callsIn(node) {
  if (node?.type === 'CallExpression' && node.callee.name === 't') yield node;
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* callsIn(child);
  }
}

/** The English of a call of `t`, if it is written out there. */
export function englishOf({ arguments: [first] }) {
  if (first?.type === 'Literal') return first.value;
  return first?.expressions?.length === 0 ? first.quasis[0].value.cooked : undefined;
}

/** Finds the messages in TypeScript and in components, for `lingui extract`. */
export const messageExtractor = {
  match: (file) => /\.(ts|svelte)$/.test(file),
  extract(file, code, onMessage) {
    if (!/\bt\(/.test(code)) return;
    const tree = file.endsWith('.svelte')
      ? parse(code, { modern: true })
      : ts.parser.parseForESLint(code).ast;
    for (const call of callsIn(tree)) {
      const [message, context] = [englishOf(call), call.arguments[2]?.value];
      const id = generateMessageId(message, context);
      onMessage({ id, message, context, origin: [file, call.loc.start.line] });
    }
  },
};
