import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { testChromiumOptions } from '../../../../scripts/chromium.js';
import { expect } from '../desktop';
import { aim } from './aim';
import { makeRepeatable } from './repeatable';

// None of these closes, reloads or leaves a page.
const KEYS = [
  ...['Tab', 'Tab', 'Shift+Tab', 'Enter', 'Enter', 'Space', 'Space', 'Escape', 'Backspace'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['F2', 'F8', 'Shift+F8', 'Shift+F10', 'ContextMenu', 'Delete', 'Control+a', 'Control+z'],
  ...'0159fhpx?-."<',
];
const BUTTONS = [...Array(7).fill('left'), 'middle', 'right', 'right'];

/** Milliseconds after an action: mostly a moment, and sometimes long enough for a computer's move. */
const PAUSES = [...Array(8).fill(100), 600, 2500];

export const firstSeed = Number(process.env.MONKEY_SEED ?? 1);

/** For `test.use`. A scroll that glides would take real time. */
export const monkeyOptions = {
  launchOptions: testChromiumOptions(
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    '--disable-smooth-scrolling',
    '--disable-frame-rate-limit',
  ),
};

export class Monkey {
  actions = [];

  /** Call it before the page is opened. From then on, time passes only in `rest`. */
  static async enter(page, seed) {
    return new Monkey(page, seed, await makeRepeatable(page, seed));
  }

  constructor(page, seed, rest) {
    this.page = page;
    this.seed = seed;
    this.rest = rest;
    this.random = xoroshiro128plus(seed);
    // The first numbers from a small seed are alike.
    this.random.jump();
  }

  between = (least, most) => uniformInt(this.random, least, most);
  oneOf = (things) => things[this.between(0, things.length - 1)];

  /** Runs `steps`, and if they fail, prints the seed and the last actions. */
  async reporting(steps) {
    try {
      await steps();
    } catch (error) {
      console.log([`The monkey's seed was ${this.seed}.`, ...this.actions.slice(-40)].join('\n'));
      throw error;
    }
  }

  /** Acts so many times, or until there is a fault. */
  async romp(count, faults) {
    for (let n = 0; n < count && faults.length === 0; n++) {
      await this.act();
      await this.rest(this.oneOf(PAUSES));
    }
    expect(faults).toEqual([]);
  }

  async act() {
    const roll = this.between(0, 99);
    if (roll < 30) return this.pressKey();
    const target = await this.target();
    if (roll < 88) return this.click(target, roll < 35 ? 2 : 1);
    return this.drag(target, roll >= 97);
  }

  note(action) {
    this.actions.push(`${this.actions.length + 1}. ${action}`);
  }

  async target() {
    const { width, height } = this.page.viewportSize();
    const anywhere = {
      x: this.between(0, width - 1),
      y: this.between(0, height - 1),
      label: 'anything',
    };
    const rolls = [0, 0, 0].map(() => this.between(0, 99_999) / 100_000);
    if (this.between(0, 11) === 0) return anywhere;
    return (await this.page.evaluate(aim, rolls)) ?? anywhere;
  }

  pressKey() {
    const key = this.oneOf(KEYS);
    this.note(`press ${key}`);
    return this.page.keyboard.press(key);
  }

  async click({ x, y, label }, clickCount) {
    const button = this.oneOf(BUTTONS);
    this.note(`${button} ${clickCount > 1 ? 'double-' : ''}click at ${x},${y} on ${label}`);
    const { mouse } = this.page;
    const steps = [() => mouse.move(x, y)];
    for (let count = 1; count <= clickCount; count++) {
      const options = { button, clickCount: count };
      steps.push(
        () => mouse.down(options),
        () => mouse.up(options),
      );
    }
    await this.inTurn(steps);
  }

  /** An interrupted drag has a second button and a key pressed in the middle of it. */
  async drag({ x, y, label }, interrupted) {
    const { mouse, keyboard } = this.page;
    const button = this.oneOf(BUTTONS);
    const other = button === 'left' ? 'right' : 'left';
    const key = this.oneOf(KEYS);
    const reach = this.oneOf([10, 80, 500]);
    const [dx, dy] = [this.between(-reach, reach), this.between(-reach, reach)];
    const extra = interrupted ? `, with ${other} and ${key}` : '';
    this.note(`${button} drag by ${dx},${dy} from ${x},${y} on ${label}${extra}`);
    const { width, height } = this.page.viewportSize();
    const within = (value, limit) => Math.max(0, Math.min(value, limit - 1));
    await this.inTurn([
      () => mouse.move(x, y),
      () => mouse.down({ button }),
      interrupted && (() => mouse.down({ button: other })),
      () => mouse.move(within(x + dx, width), within(y + dy, height)),
      interrupted && (() => keyboard.press(key)),
      () => mouse.up({ button }),
      interrupted && (() => mouse.up({ button: other })),
    ]);
  }

  /** Each step waits for what came of the one before, or they would race. */
  async inTurn(steps) {
    for (const [index, step] of steps.filter(Boolean).entries()) {
      if (index > 0) await this.rest(0);
      await step();
    }
  }
}
