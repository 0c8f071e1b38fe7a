/** A file that a save box offers. */
export interface Saving {
  /** The address of a 34×34 picture. */
  icon: string;
  name: string;
  /** With its dot, in small letters. It is added to a name that lacks it. */
  extension: string;
  /** Anything that the player should know of the file before saving it. */
  note?: string;
  save(fileName: string): void;
}
