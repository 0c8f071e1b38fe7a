import { chromiumOptions } from '../../scripts/chromium.js';
import { chooseForSet, editor, openCardSets } from './support/card-sets';
import { expect, openDesktop, test } from './support/desktop';
import { gameWindow } from './support/minesweeper';
import { enclose } from './support/monkey/enclosure';
import { Monkey } from './support/monkey/monkey';
import { agreeing, chooseIn, clearDesktop, expectNotStuck, run } from './support/monkey/not-stuck';

const firstSeed = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS_IN_A_SCENE = 500;

const minesweeper = (kind) => async (page) => {
  await run(page, 'Minesweeper');
  await chooseIn(gameWindow(page), kind);
};

/** Where the monkey is put down, so that no seed misses any of these. */
const scenes = {
  Classic: minesweeper('Classic'),
  Annoying: minesweeper('Annoying'),
  Stages: minesweeper('Stages'),
  Pairs: (page) => run(page, 'Pairs'),
  async 'the editor'(page) {
    await openCardSets(page);
    await chooseForSet(page, 'Shapes', /^New/);
    await expect(editor(page)).toBeVisible();
  },
};

const launchOptions = chromiumOptions();
launchOptions.args.push('--use-fake-device-for-media-stream');
test.use({ launchOptions, permissions: ['microphone'] });

for (const seed of [firstSeed, firstSeed + 1]) {
  test(`a monkey with seed ${seed} breaks nothing @long`, async ({ page, faults }) => {
    test.slow();
    const monkey = new Monkey(page, seed);
    await enclose(page);
    await openDesktop(page);
    try {
      for (const [name, enter] of Object.entries(scenes)) {
        await test.step(name, async () => {
          await clearDesktop(page);
          await agreeing(page, () => enter(page));
          for (let n = 0; n < ACTIONS_IN_A_SCENE && faults.length === 0; n++) await monkey.act();
          expect(faults).toEqual([]);
          await expectNotStuck(page);
        });
      }
      // Whatever the monkey stored must load again.
      await page.reload();
      await expectNotStuck(page);
      expect(faults).toEqual([]);
    } catch (error) {
      console.log([`MONKEY_SEED=${seed}`, ...monkey.actions.slice(-40)].join('\n'));
      throw error;
    }
  });
}
