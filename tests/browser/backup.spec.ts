import {
  answer,
  chooseForSet,
  openCardSets,
  pickWith,
  saveFromBox,
  writeFolder,
} from './support/card-sets';
import {
  chooseFromBarMenu,
  dropFiles,
  errorBox,
  expect,
  openDesktop,
  openGame,
} from './support/desktop';
import { test, windowCalled } from './support/desktop';
import { inspect } from './support/inspect';
import {
  chooseFromGameMenu,
  fixChance,
  gameWindow,
  layoutAfter,
  shareBoard,
  winAtOnce,
} from './support/minesweeper';
import { dumpDatabase, expectFullProfile, fillProfile, fillStorage } from './support/storage';
import { settle } from './support/settle';

async function saveBackup(page) {
  await chooseFromBarMenu(page, 'Desktop', 'Save backup...');
  return saveFromBox(page);
}

const restore = (page, file) =>
  pickWith(page, () => chooseFromBarMenu(page, 'Desktop', 'Restore backup...'), [file]);

async function winAs(page, name) {
  await openGame(page, 'Minesweeper');
  await winAtOnce(page, layoutAfter(0));
  await gameWindow(page).getByRole('textbox').fill(name);
}

async function inFreshProfile(browser, baseURL) {
  const page = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await fixChance(page);
  await openDesktop(page);
  return page;
}

test.beforeEach(async ({ page }) => {
  await fixChance(page);
  await page.clock.install();
  await openDesktop(page);
});

test('a backup brings everything to another browser, and says so first', async ({
  page,
  browser,
  baseURL,
}) => {
  await fillProfile(page);
  const backup = await saveBackup(page);
  if (process.env.NEW_FIXTURES) {
    const database = JSON.stringify(await dumpDatabase(page));
    const link = new URL(await shareBoard(page)).hash;
    await openCardSets(page);
    await chooseForSet(page, 'My cards', 'Export');
    const cardSet = (await saveFromBox(page)).bytes;
    writeFolder(process.env.NEW_FIXTURES, {
      'backup.zip': backup.bytes,
      'database.dump': database,
      'card-set.zip': cardSet,
      'link.txt': link,
    });
  }

  const other = await inFreshProfile(browser, baseURL);
  await restore(other, backup);
  await expect(errorBox(other)).toContainText(
    /add best times to 1 table.*add the card set "My cards"/s,
  );
  await inspect(other);
  await answer(other, 'bring back a game of Pairs', 'Restore');
  await answer(other, 'has been restored');
  await expectFullProfile(other);
  await other.context().close();
});

test('a restore merges, and a cancelled, damaged or unstorable one changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await inFreshProfile(browser, baseURL);
  await winAs(other, 'There');
  const backup = await saveBackup(other);
  await other.context().close();

  await winAs(page, 'Here');
  await chooseFromGameMenu(page, 'Best times...');
  const names = windowCalled(page, 'Best times').getByRole('rowheader');
  await expect(names).toHaveText(['1. Here']);
  const before = await dumpDatabase(page);
  await restore(page, backup);
  await answer(page, 'add best times', 'Cancel');
  await dropFiles(page.getByRole('main'), [
    { name: 'Cut.zip', bytes: backup.bytes.subarray(0, 300) },
  ]);
  await answer(page, '"Cut.zip" was not restored, and nothing has changed. It is damaged');
  const emptyStorage = await fillStorage(page);
  await restore(page, backup);
  await answer(page, 'add best times', 'Restore');
  await answer(page, 'storage is full');
  await answer(page, 'nothing has changed');
  await emptyStorage();
  await settle(page);
  expect(await dumpDatabase(page)).toEqual(before);
  await expect(names).toHaveText(['1. Here']);

  await restore(page, backup);
  await answer(page, 'add best times', 'Restore');
  await answer(page, 'has been restored');
  await expect(names).toHaveCount(2);
  await restore(page, backup);
  await answer(page, 'here already');
});
