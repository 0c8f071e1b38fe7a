import type { Component } from 'svelte';
import type { WritableItem } from './writable-item';

export interface Menu {
  title: string;
  items: MenuItem[];
}

export interface MenuItem {
  label: string;
  help: string;
  action?: () => unknown;
  /** Why it cannot be chosen just now. */
  shaded?: string;
  /** Give it for any item that can have a tick. */
  ticked?: boolean;
  /** Only one of its group has the tick. */
  radio?: boolean;
  /** Shown only: the window's `onKey` acts on it. */
  shortcut?: string;
  /** A separator goes above it. */
  separated?: boolean;
  submenu?: () => Submenu;
}

/** A small dialogue box that opens as a submenu. */
export interface MenuDialogue {
  title: string;
  /** The Wimp's own boxes go by name, so that their code is loaded with the menus'. */
  content: Component<object> | 'info' | 'writable';
  props: object;
}

export type Submenu = Menu | MenuDialogue;

/** Checks that the properties suit the component. */
export function menuDialogue<Props extends object>(
  title: string,
  content: Component<Props>,
  props: NoInfer<Props>,
): MenuDialogue {
  return { title, content: content as Component<object>, props };
}

/** A submenu of one item to type in. Return acts on the text and closes the menu. */
export function menuWritable(title: string, item: WritableItem): MenuDialogue {
  return { title, content: 'writable', props: { label: title, item } };
}
