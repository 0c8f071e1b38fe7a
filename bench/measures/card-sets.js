import { medians, ms } from '../support/figures.js';
import { openDesktop } from '../support/site.js';

/** In the page: JPEGs with enough grain to be as big as a phone's, and the two things to time. */
async function prepare() {
  async function photo(width, height, hue) {
    const grain = new ImageData(512, 512);
    grain.data.forEach((_, at) => (grain.data[at] = at % 4 === 3 ? 28 : Math.random() * 255));
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    const sky = pen.createLinearGradient(0, 0, width, height);
    for (const stop of [0, 1]) sky.addColorStop(stop, `hsl(${hue + 90 * stop} 60% 55%)`);
    for (const style of [sky, pen.createPattern(await createImageBitmap(grain), 'repeat')]) {
      pen.fillStyle = style;
      pen.fillRect(0, 0, width, height);
    }
    return pen.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
  }
  const kinds = { large: await photo(4000, 3000, 0), small: await photo(1200, 900, 200) };
  const files = (kind, count) =>
    Array.from({ length: count }, (_, n) => new File([kinds[kind]], `${n}.jpg`));
  const appears = (selector) =>
    new Promise((found) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        found(document.querySelector(selector));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
  let sets = 0;

  window.bench = {
    megabytes: kinds.large.size / 1e6,
    longestTask: 0,
    mostDecoded: 0,

    async decode(kind, count) {
      const waiting = files(kind, count).values();
      const start = performance.now();
      const work = async () => {
        for (const file of waiting) (await createImageBitmap(file)).close();
      };
      await Promise.all([work(), work(), work()]);
      return performance.now() - start;
    },

    async add(kind, count) {
      const dataTransfer = new DataTransfer();
      for (const file of files(kind, count)) dataTransfer.items.add(file);
      const tasks = new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries())
          this.longestTask = Math.max(this.longestTask, duration);
      });
      tasks.observe({ type: 'longtask' });
      const start = performance.now();
      const icon = document.querySelector('[role=toolbar] button[aria-label=Pairs]');
      icon.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      const name = await appears('[role=alertdialog] input');
      name.value = `Set ${sets++}`;
      await name.dispatchEvent(new Event('input', { bubbles: true }));
      document.querySelector('[role=alertdialog] [data-default]').click();
      const proceed = await appears('[role=alertdialog]:not(:has(input)) button');
      const time = performance.now() - start;
      tasks.disconnect();
      proceed.click();
      return time;
    },
  };
  new BroadcastChannel('decoded').onmessage = ({ data }) =>
    (window.bench.mostDecoded = Math.max(window.bench.mostDecoded, data));
}

/** Put before the worker's own code, to count the pictures that it holds decoded. */
function countDecoded() {
  const channel = new BroadcastChannel('decoded');
  const [create, { close }] = [createImageBitmap, ImageBitmap.prototype];
  let held = 0;
  self.createImageBitmap = (...source) => (channel.postMessage(++held), create(...source));
  ImageBitmap.prototype.close = function () {
    held--;
    close.call(this);
  };
}

export default async function* measure(bench) {
  const page = await openDesktop(bench);
  await page.route(/import\.worker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${countDecoded})();${await response.text()}` });
  });
  await page.evaluate(prepare);
  const timing =
    (...call) =>
    () =>
      page.evaluate(([what, ...given]) => window.bench[what](...given), call);

  const [decoding, adding] = await medians(3, [
    timing('decode', 'large', 32),
    timing('add', 'large', 32),
  ]);
  const { megabytes, mostDecoded, longestTask } = await page.evaluate(() => window.bench);
  yield {
    what: 'Adding 32 photos of 12 megapixels, over only decoding them',
    value: adding / decoding,
    most: 1.5,
    detail: `${ms(adding)} and ${ms(decoding)}, at ${megabytes.toFixed(1)} MB a photo`,
  };
  yield { what: 'Photos held decoded at once', value: mostDecoded, most: 3 };
  yield {
    what: "The page's longest task meanwhile, if over 50 ms",
    value: longestTask,
    unit: 'ms',
  };

  const [few, many] = await medians(3, [timing('add', 'small', 20), timing('add', 'small', 200)]);
  yield {
    what: 'Adding 200 cards, over adding 20',
    value: many / few,
    most: 12,
    detail: `${ms(many)} and ${ms(few)}`,
  };
  await page.close();
}
