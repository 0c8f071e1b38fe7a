export interface WritableItem {
  help: string;
  /** The text that it starts with. */
  value?: string;
  maxLength?: number;
  /** What is wrong with the text, if anything. Return then shows it, and the menu stays open. */
  problemWith?: (text: string) => string | undefined;
  action: (text: string) => unknown;
}
