import { expect, expectAccessible } from './desktop';

const CONTROLS =
  'button, input, textarea, select, a, [role=button], [role=slider], [role=spinbutton], [role=scrollbar], [role=option], [role=gridcell], [role=menu], [role$=dialog], [role=toolbar]';

/** Controls with no help of their own, and shaded ones that do not say why. */
export const unexplained = (page) =>
  page.locator(CONTROLS).evaluateAll((controls) =>
    controls
      .filter((control) => !control.closest('[aria-hidden=true]') && control.checkVisibility())
      .filter((control) => {
        const help = (control.closest('[role=grid]') ?? control).dataset.help ?? '';
        return (
          help.length < 12 || (control.ariaDisabled === 'true' && !/It is shaded: \S/.test(help))
        );
      })
      .map((control) => control.cloneNode().outerHTML),
  );

/** Controls too small for a finger, and windows or menus that are off the screen or cut short. */
export const unfitForTouch = (page) =>
  page.locator(CONTROLS).evaluateAll((controls) =>
    controls
      .filter((control) => !control.closest('[aria-label=Minefield]') && control.checkVisibility())
      .filter((control) => {
        const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
        const outside =
          Math.min(left, top) < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        return (
          Math.min(width, height) < 39.5 ||
          (control.matches('[role$=dialog], [role=menu]') && outside)
        );
      })
      .map((control) => control.cloneNode().outerHTML),
  );

/** Windows that scroll sideways, though they hold no board. */
const tooWide = (page) =>
  page
    .locator('[role$=dialog]:not(:has([role=grid]))')
    .evaluateAll((windows) =>
      windows
        .filter((window) =>
          [...window.querySelectorAll('.area')].some(
            (area) => area.scrollWidth > area.clientWidth + 1,
          ),
        )
        .map((window) => window.ariaLabel),
    );

/** The browser's own scroll bars that scroll next to nothing, or run sideways in a menu. */
export const idleScrollBars = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *')].flatMap((element) => {
      const { overflowX, overflowY, scrollbarWidth } = getComputedStyle(element);
      if (scrollbarWidth === 'none' || !element.checkVisibility()) return [];
      const isIdle = (overflow, travel, least) =>
        (overflow === 'scroll' || (overflow === 'auto' && travel > 0)) && travel < least;
      const leastAcross = element.closest('[data-menu]') ? Infinity : 3;
      return isIdle(overflowX, element.scrollWidth - element.clientWidth, leastAcross) ||
        isIdle(overflowY, element.scrollHeight - element.clientHeight, 3)
        ? [element.cloneNode().outerHTML]
        : [];
    }),
  );

const smallPrint = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main *')]
      .filter((element) =>
        [...element.childNodes].some(
          (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
        ),
      )
      .filter(
        (element) =>
          element.checkVisibility() && parseFloat(getComputedStyle(element).fontSize) < 13,
      )
      .map((element) => element.outerHTML),
  );

/** Every menu must fit a small phone, if it is held upright. */
const scrollingMenus = (page) =>
  page.locator('[data-menu], [data-menu] *').evaluateAll((parts) =>
    parts
      .filter((part) => /auto|scroll/.test(getComputedStyle(part).overflowY))
      .filter((part) => innerHeight >= 640 && part.scrollHeight > part.clientHeight + 1)
      .map((part) => part.innerText),
  );

/** What every window must satisfy. Call it in any journey that reaches a window no menu opens. */
export async function inspect(page) {
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(painted)));
  expect(await unexplained(page)).toEqual([]);
  expect(await idleScrollBars(page)).toEqual([]);
  expect(await smallPrint(page)).toEqual([]);
  expect(await scrollingMenus(page)).toEqual([]);
  if (await page.evaluate(() => matchMedia('(pointer: coarse)').matches)) {
    await expect.poll(() => unfitForTouch(page)).toEqual([]);
    expect(await tooWide(page)).toEqual([]);
  }
  await expectAccessible(page);
}
