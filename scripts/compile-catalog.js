import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { messageId } from '../src/lib/message-id.ts';

const englishById = new Map();

/** The id that `t` works out for this message. Throws if another message has had it. */
export function idOf({ message, context }) {
  const compiled = compileMessageOrThrow(message);
  const id = messageId(compiled, context ?? '');
  const key = JSON.stringify([compiled, context ?? '']);
  const other = englishById.get(id) ?? { key, message };
  if (other.key !== key) {
    throw new Error(`"${message}" and "${other.message}" have the same id. Give one a context.`);
  }
  englishById.set(id, other);
  return id;
}

/** Lingui's compiled messages, by id. */
export function compileCatalog(messages) {
  return Object.fromEntries(
    messages
      .filter(({ translation }) => translation)
      .map((entry) => [idOf(entry), compileMessageOrThrow(entry.translation)]),
  );
}
