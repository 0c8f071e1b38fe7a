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
  adjustSize?: boolean;
}

const ALL: Furniture = { back: true, close: true, toggleSize: true, adjustSize: true };

const FURNITURE: Record<WindowKind, Furniture> = {
  main: ALL,
  document: ALL,
  list: ALL,
  panel: { back: true, close: true },
  dialogue: { back: true },
  message: {},
};

export function furnitureOf(kind: WindowKind, onPhone: boolean): Furniture {
  if (!onPhone) return FURNITURE[kind];
  return kind === 'main' ? { back: true, close: true } : { ...FURNITURE[kind], adjustSize: false };
}
