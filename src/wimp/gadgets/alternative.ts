/** One of the values that radio buttons or a pop-up menu offer. */
export interface Alternative<T> {
  value: T;
  label: string;
  /** Without it, the gadget's own help is used. */
  help?: string;
  shaded?: string;
}
