import { tone } from '../card-sets';
import { samplePicture, sampleZip } from '../sample-set';

const file = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });

/**
 * Answers whatever the browser puts up, and keeps the monkey on the site. Gives a function that
 * waits for the answers under way, and says how many there were.
 */
export async function enclose(page) {
  const offers = [
    file('Fruit.zip', await sampleZip()),
    file('star.svg', samplePicture(4)),
    file('hum.wav', tone(1)),
    file('notes.txt', 'Nothing that a game can read'),
  ];
  let picks = 0;
  // The page may have moved on, or closed, before any of these is answered.
  const answers = [];
  const ifStillThere = (answering) => answers.push(answering.catch(() => {}));

  async function pick(chooser) {
    const input = chooser.element();
    const offer = offers[picks++ % (offers.length + 1)];
    if (offer && !(await input.evaluate((it) => it.webkitdirectory))) await chooser.setFiles(offer);
    else await input.dispatchEvent('cancel');
  }

  page.on('filechooser', (chooser) => ifStillThere(pick(chooser)));
  page.on('download', (download) => ifStillThere(download.cancel()));
  page.on('dialog', (prompt) => ifStillThere(prompt.accept()));
  page.context().on('page', (tab) => ifStillThere(tab.close()));

  await page.addInitScript(() => {
    const isElsewhere = (address) => new URL(address, location.href).origin !== location.origin;
    const open = window.open.bind(window);
    window.open = (address, ...rest) =>
      open(isElsewhere(address) ? 'about:blank' : address, ...rest);
    const stayHere = (click) => {
      const link = click.target.closest?.('a[href]:not([download], [href^="#"])');
      if (link) click.preventDefault();
    };
    for (const type of ['click', 'auxclick']) addEventListener(type, stayHere);
  });
  return async () => (await Promise.all(answers.splice(0))).length;
}
