import type { CompiledMessage } from '@lingui/message-utils/compileMessage';

/**
 * A message's key in every catalog: its FNV-1a hash, in six characters at most. It is worked out
 * from the English, so the code carries no ids. The build fails if two messages share one.
 */
export function messageId(english: CompiledMessage, context = ''): string {
  const text = context + JSON.stringify(english);
  let hash = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) {
    hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return (hash >>> 1).toString(36);
}
