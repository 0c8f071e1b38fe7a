/** The latest thing said. It is a new object each time, so a repeat is spoken again. */
export const announcement = $state<{ latest: { text: string } }>({ latest: { text: '' } });

/** Tells a screen reader the result of a move. Keep it brief. */
export function announce(text: string): void {
  announcement.latest = { text };
}
