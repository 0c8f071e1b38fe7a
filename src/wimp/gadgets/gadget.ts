import type { Snippet } from 'svelte';
import { t } from '../../lib/words';

export interface Explained {
  /** What interactive help says about it. */
  help: string;
  /** Why it cannot be used just now, as a whole sentence. */
  shaded?: string;
}

/** A gadget that takes a labelled row in a dialogue. */
export interface FieldProps extends Explained {
  label: string;
  /** Shown in place of the label, which is still spoken. It may be empty. */
  caption?: string;
  /** More controls for the same row. */
  children?: Snippet;
}

/** The attributes that carry help. A shaded control keeps its place in the tab order, to say why. */
export function helpFor({ help, shaded }: Explained): Record<string, string | undefined> {
  return {
    'data-help': shaded ? [help, t('It is shaded: {reason}', { reason: shaded })].join('\n') : help,
    'aria-disabled': shaded ? 'true' : undefined,
    'aria-description': shaded || undefined,
  };
}

/** One of the values that radio buttons or a pop-up menu offer. */
export interface Alternative<T> {
  value: T;
  label: string;
  /** Without it, the gadget's own help is used. */
  help?: string;
  shaded?: string;
}
