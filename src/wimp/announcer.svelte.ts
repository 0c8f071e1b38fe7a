/** Words in another language than the page's. */
interface Quotation {
  text: string;
  language?: string;
}

/** The latest thing said. It is a new list each time, so a repeat is spoken again. */
export const announcement = $state<{ latest: Quotation[] }>({ latest: [] });

/** Tells a screen reader the result of a move. Keep it brief. `quoted` is a part of the text. */
export function announce(text: string, quoted?: Quotation): void {
  const at = quoted?.language ? text.indexOf(quoted.text) : -1;
  announcement.latest =
    quoted && at >= 0
      ? [{ text: text.slice(0, at) }, quoted, { text: text.slice(at + quoted.text.length) }]
      : [{ text }];
}
