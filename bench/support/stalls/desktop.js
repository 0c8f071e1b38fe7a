import { button, choose, clickOn, openBarMenu, opening } from './steps.js';

export const desktopScenes = {
  async *desktop(page) {
    yield* opening(page, 'Apps', await clickOn(button(page, 'Apps')));
    for (const name of ['Desktop', 'Minesweeper', 'Pairs']) {
      await openBarMenu(page, name);
      yield* opening(page, `${name} Choices`, () => choose(page, 'Choices...'));
      await openBarMenu(page, name);
      yield* opening(page, `${name} manual`, () => choose(page, 'Help'));
    }
    for (const pin of ['Learn Minesweeper', "Today's board", 'Make a card set'])
      yield* opening(page, pin, await clickOn(button(page, pin)));
  },
};
