import type { Component } from 'svelte';
import { clamp, keepInside, type Box, type Point, type Size } from '../geometry';
import { LAYERS } from '../layers';
import type { Menu } from '../menus/menu';
import { screen } from '../screen.svelte';
import { furnitureOf, type Furniture, type WindowKind } from './furniture';
import { keepTitleInReach } from './placement';

export interface WindowSpec<Props extends object = object> {
  /** Unique within its application. */
  id: string;
  kind: WindowKind;
  title: string | (() => string);
  help: string;
  content: Component<Props>;
  props: NoInfer<Props>;
  menu?: () => Menu;
  /** The work area's size on opening. Without it, the window fits its content. */
  size?: Size;
  /** The work area that toggle size gives, within the room that there is. The default is all of it. */
  fullSize?: (room: Size) => Size;
  /** Where it opens, given its own size and the screen's. */
  openAt?: (size: Size, free: Size) => Point;
  /** It opens without taking the focus, and may use the room that `screen.dockHeight` keeps. */
  docked?: boolean;
  /** It is not worth bringing back after a reload, or remembering the place of. */
  fleeting?: boolean;
  /** Sees the keys pressed anywhere in the window that no control has used. */
  onKey?: (event: KeyboardEvent) => void;
  /** Asked before the close tool or Quit closes it. */
  mayClose?: () => boolean | Promise<boolean>;
}

/** Where a window stood, and what size the player had given it. */
export interface Standing {
  place: Point;
  size?: Size;
  isFullSize: boolean;
}

/** Whose window it is. */
export interface Owner {
  id: string;
}

/** The least room that resizing leaves beside the tools. */
const LEAST_SPARE = 60;

/** One open window: where it is, how big, and whether it is still open. */
export class WimpWindow {
  place: Point = $state.raw({ x: 0, y: 0 });
  /** The whole window, as last laid out. */
  outer: Size = $state.raw({ width: 0, height: 0 });
  /** What toggle size will put back. It is set only at full size. */
  restored: { place: Point; depth: number } | undefined = $state.raw();
  /** The back tool puts a window behind the icon bar too. */
  behindBar = $state(false);
  /** Set by the frame once it is in the page. */
  takeFocus: () => void = () => {};

  private wanted: Size | undefined = $state.raw();
  /** Why the next layout will give another size. */
  private resizing?: 'by player' | 'to fit';
  private readonly lifetime = new AbortController();

  /** `opening` places the window, again and again as its content arrives, until it is first used. */
  constructor(
    readonly owner: Owner,
    readonly spec: WindowSpec,
    private opening?: WindowSpec['openAt'],
  ) {
    this.wanted = spec.size;
  }

  /** Aborts when the window closes. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  get title(): string {
    return typeof this.spec.title === 'string' ? this.spec.title : this.spec.title();
  }

  get furniture(): Furniture {
    return this.fillsPage ? {} : furnitureOf(this.spec.kind, screen.phone);
  }

  /** The window of a game that runs alone cannot be moved or closed. */
  get fillsPage(): boolean {
    return screen.oneGame && this.spec.kind === 'main';
  }

  get layer(): number {
    if (this.spec.kind === 'message') return LAYERS.messages;
    if (this.fillsPage) return LAYERS.page;
    return this.behindBar ? LAYERS.behindBar : LAYERS.windows;
  }

  get bounds(): Size {
    return this.spec.docked ? screen.aboveBar : screen.free;
  }

  get box(): Box {
    return { ...this.place, ...this.outer };
  }

  /** The largest work area that the screen has room for. */
  get screenRoom(): Size {
    const { vertical, horizontal } = this.furniture;
    const { toolPitch } = screen;
    return {
      width: this.bounds.width - 2 - (vertical ? toolPitch : 0),
      height: this.bounds.height - 2 - toolPitch - (horizontal ? toolPitch : 0),
    };
  }

  /** The work area's size, or undefined while the window fits its content. */
  get size(): Size | undefined {
    const room = this.screenRoom;
    if (this.fillsPage) return room;
    const wanted = this.restored ? (this.spec.fullSize?.(room) ?? room) : this.wanted;
    return (
      wanted && {
        width: Math.min(wanted.width, room.width),
        height: Math.min(wanted.height, room.height),
      }
    );
  }

  /** The most that content can take without scrolling. */
  get room(): Size {
    return this.size ?? this.screenRoom;
  }

  get standing(): Standing {
    const { restored, place, wanted } = this;
    return { place: restored?.place ?? place, size: wanted, isFullSize: restored !== undefined };
  }

  /** Puts it back as it stood. It holds that place while its content arrives. */
  stand({ place, size, isFullSize }: Standing): void {
    this.opening = () => place;
    this.wanted = size ?? this.spec.size;
    if (isFullSize) this.restored = { place, depth: Infinity };
  }

  moveTo(place: Point): void {
    this.settle();
    this.place = keepTitleInReach({ ...this.outer, ...place }, this.bounds, screen.toolPitch);
  }

  resizeTo({ width, height }: Size): void {
    this.settle();
    const room = this.screenRoom;
    const least = 4 * screen.toolPitch + LEAST_SPARE;
    this.restored = undefined;
    this.resizing = 'by player';
    this.wanted = {
      width: Math.round(clamp(width, least, room.width - Math.max(0, this.place.x))),
      height: Math.round(
        clamp(height, least - screen.toolPitch, room.height + screen.barHeight - this.place.y),
      ),
    };
  }

  /** Makes the window fit its content again, as for a board of another size. */
  fitContent(): void {
    if (this.restored) return;
    this.resizing = 'to fit';
    this.wanted = undefined;
  }

  growToFullSize(depth: number): void {
    this.settle();
    this.resizing = undefined;
    this.restored = { place: this.place, depth };
  }

  restoreSize(): void {
    if (!this.restored) return;
    this.place = this.restored.place;
    this.restored = undefined;
  }

  /** From now on the window stays where it is as its content changes. */
  settle(): void {
    this.opening = undefined;
  }

  /** Takes the size that layout gave. */
  laidOut(outer: Size): void {
    const { x, y, width } = this.box;
    this.outer = outer;
    if (this.resizing === 'to fit') this.place = { x: x - (outer.width - width) / 2, y };
    if (this.resizing === 'by player') this.moveTo(this.place);
    // It would rather grow over the icon bar than move from under the player's hand.
    else if (!this.resizing && !this.opening && outer.width === width && !this.restored) {
      this.place = { x, y: Math.max(0, Math.min(y, screen.height - outer.height)) };
    } else this.keepOnScreen();
    this.resizing = undefined;
  }

  keepOnScreen(): void {
    this.place = keepInside(
      { ...this.box, ...this.opening?.(this.outer, this.bounds) },
      this.bounds,
    );
  }

  close(): void {
    this.lifetime.abort();
  }

  async requestClose(): Promise<void> {
    if (!this.spec.mayClose || (await this.spec.mayClose())) this.close();
  }
}
