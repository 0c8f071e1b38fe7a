/**
 * - `main`: a game's own window.
 * - `document`: any other with all the furniture.
 * - `list`: content that reflows, so it has no horizontal scroll bar.
 * - `panel`: something to read, of a fixed size. Escape closes it.
 * - `dialogue`: closed by its buttons.
 * - `message`: an error box.
 */
export type WindowKind = 'main' | 'document' | 'list' | 'panel' | 'dialogue' | 'message';

export interface Furniture {
  back?: boolean;
  close?: boolean;
  toggleSize?: boolean;
  /** The vertical scroll bar, with the adjust size tool at its foot. */
  vertical?: boolean;
  horizontal?: boolean;
}

const LIST: Furniture = { back: true, close: true, toggleSize: true, vertical: true };

const FURNITURE: Record<WindowKind, Furniture> = {
  main: { ...LIST, horizontal: true },
  document: { ...LIST, horizontal: true },
  list: LIST,
  panel: { back: true, close: true },
  dialogue: { back: true },
  message: {},
};

export function furnitureOf(kind: WindowKind, onPhone: boolean): Furniture {
  return onPhone ? { ...FURNITURE[kind], vertical: false, horizontal: false } : FURNITURE[kind];
}
