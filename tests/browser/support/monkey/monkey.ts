import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { aim } from './aim';

// None of these closes, reloads or leaves a page.
const KEYS = [
  ...['Tab', 'Tab', 'Shift+Tab', 'Enter', 'Enter', 'Space', 'Space', 'Escape', 'Backspace'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['F2', 'F8', 'Shift+F8', 'Shift+F10', 'ContextMenu', 'Delete', 'Control+a', 'Control+z'],
  ...'0159fhpx?-."<',
];
const BUTTONS = [...Array(7).fill('left'), 'middle', 'right', 'right'];

export class Monkey {
  actions = [];

  constructor(page, seed) {
    this.page = page;
    this.random = xoroshiro128plus(seed);
    // The first numbers from a small seed are alike.
    this.random.jump();
  }

  between = (least, most) => uniformInt(this.random, least, most);
  oneOf = (things) => things[this.between(0, things.length - 1)];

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
    const aimed = await this.page.evaluate(aim, rolls).catch((error) => {
      // A control may reload the page.
      if (!/context was destroyed/.test(error.message)) throw error;
    });
    return aimed ?? anywhere;
  }

  pressKey() {
    const key = this.oneOf(KEYS);
    this.note(`press ${key}`);
    return this.page.keyboard.press(key);
  }

  click({ x, y, label }, clickCount) {
    const button = this.oneOf(BUTTONS);
    this.note(`${button} ${clickCount > 1 ? 'double-' : ''}click at ${x},${y} on ${label}`);
    return this.page.mouse.click(x, y, { button, clickCount });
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
    await mouse.move(x, y);
    await mouse.down({ button });
    if (interrupted) await mouse.down({ button: other });
    await mouse.move(within(x + dx, width), within(y + dy, height));
    if (interrupted) await keyboard.press(key);
    await mouse.up({ button });
    if (interrupted) await mouse.up({ button: other });
  }
}
