import type { Component } from 'svelte';
import type { MenuItem } from '../../../../wimp';
import type { Kind, SetUp } from '../../rules/set-up';
import type { ChosenForMinesweeper } from '../choices/choices';
import type { Table } from '../table.svelte';

/** What one kind of game brings to the window. Nothing else in `ui/` asks which kind is on. */
export interface Mode {
  kind: Kind;
  setUp(chosen: ChosenForMinesweeper): SetUp;
  /** It shows a `PlayView`, with whatever it adds. */
  content: Component<{ table: Table }>;
  /** The page to show when no game of this kind is under way. The default is the game. */
  firstPage?: string;
  /** Sees the plain keys that nothing else has used. */
  keyPressed?(table: Table, key: string): void;
  /** Its levels, and any other items of its own, for the window's menu. */
  menuItems(table: Table): MenuItem[];
}
