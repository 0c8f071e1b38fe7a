import { messagesOf } from '../../scripts/catalogs.js';
import { brokenWords, clipping } from './support/clipping';
import { barIcon, button, expect, openDesktop, test, windowCalled } from './support/desktop';
import { englishLeft } from './support/english-left';
import { speak } from './support/language';
import { ACCENT, pseudoMessages } from './support/pseudo-language';
import { settle } from './support/settle';
import { stepsOn, tours } from './support/tours';
import { screens } from './support/walk';

const { WALK_LANGUAGE: realLanguage, WALK_PICTURES: pictureFolder } = process.env;

// The pseudo-language is served in place of German, so the site need not know of it.
test.use({ locale: realLanguage || 'de', reducedMotion: 'reduce' });

let messages;
test.beforeEach(({ context }) =>
  speak(context, (messages ??= realLanguage ? messagesOf(realLanguage) : pseudoMessages())),
);

for (const [where, options] of Object.entries(screens)) {
  test.describe(`nothing is clipped and no English is left, ${where} @long`, () => {
    test.use(options);

    for (const [name, tour] of Object.entries(tours)) {
      test(name, async ({ page }, { outputDir }) => {
        const known = new Set();
        let sights = 0;
        async function check() {
          await settle(page);
          const found = [
            ...(await clipping(page)),
            ...(await (realLanguage ? brokenWords(page) : englishLeft(page))),
          ];
          const faults = found.filter((fault) => !known.has(fault));
          for (const fault of faults) known.add(fault);
          const picture = `${where} ${name} ${String(++sights).padStart(2, '0')}.png`.replace(
            /,? /g,
            '-',
          );
          if (pictureFolder || faults.length > 0)
            await page.screenshot({ path: `${pictureFolder || outputDir}/${picture}` });
          expect
            .soft(
              faults.map((fault) => fault.replaceAll(ACCENT, '')),
              picture,
            )
            .toEqual([]);
        }
        await tour(page, stepsOn(page, check));
      });
    }
  });
}

test.describe('the walk notices', () => {
  test.skip(Boolean(realLanguage));

  const spoilings = [
    ['span', 'width: 20px; flex: none; overflow: hidden', /is cut off/],
    [
      'span',
      'display: block; width: 30px; flex: none; overflow: hidden; text-overflow: ellipsis',
      /ellipsis/,
    ],
    ['button', 'width: 30px; min-width: 0', /spills out of button/],
    ['button', 'margin-right: -50px', /runs into/],
    ['.content', 'min-width: 2000px', /scrolls sideways/],
    ['[role=dialog]', 'left: 1200px', /is off the screen/],
  ];

  test('each kind of clipping, and English', async ({ page }) => {
    await openDesktop(page);
    await barIcon(page, 'Desktop').click();
    const cancel = button(windowCalled(page, 'Desktop Choices'), 'Cancel');
    await expect(cancel).toBeVisible();
    for (const [part, style, fault] of spoilings) {
      expect(await clipping(page)).toEqual([]);
      const element = await cancel
        .locator('span')
        .evaluateHandle((label, part) => label.closest(part), part);
      const before = await element.evaluate((it) => it.style.cssText);
      await element.evaluate((it, style) => (it.style.cssText += style), style);
      expect(await clipping(page)).toContainEqual(expect.stringMatching(fault));
      await element.evaluate((it, style) => (it.style.cssText = style), before);
      await settle(page);
    }

    expect(await brokenWords(page)).toEqual([]);
    const label = cancel.locator('span');
    const narrow = 'display: block; width: 20px; white-space: normal; overflow-wrap: anywhere';
    await label.evaluate((it, style) => (it.style.cssText = style), narrow);
    expect(await brokenWords(page)).toEqual([expect.stringMatching(/is broken/)]);

    expect(await englishLeft(page)).toEqual([]);
    await cancel.evaluate((it) => {
      it.dataset.help = 'Helps';
      it.append('Shown');
      it.ariaLabel = 'Spoken';
    });
    expect(await englishLeft(page)).toHaveLength(3);
  });
});
