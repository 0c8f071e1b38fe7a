import { execFileSync } from 'node:child_process';

const run = (program, options, input) =>
  execFileSync(program, options, { input, maxBuffer: 2e7, stdio: 'pipe' });

/** Each page's size and the middle of each of its words, in points. */
export function pagesOf(pdf) {
  const [, ...pages] = run('pdftotext', ['-bbox', '-', '-'], pdf).toString().split('<page ');
  const word = /xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)</g;
  return pages.map((page) => {
    const [, width, height] = /width="(.+?)" height="(.+?)"/.exec(page).map(Number);
    const words = [...page.matchAll(word)].map(([, left, top, right, bottom, text]) => ({
      text,
      x: (Number(left) + Number(right)) / 2,
      y: (Number(top) + Number(bottom)) / 2,
    }));
    return { width, height, words };
  });
}

/** Gives the red, green and blue at a point of a page. Pages count from 1. */
export function coloursOn(pdf, page) {
  const picture = run('pdftoppm', ['-r', '72', '-f', `${page}`, '-l', `${page}`, '-'], pdf);
  const [header, width] = /^P6\n(\d+) \d+\n255\n/.exec(picture.toString('latin1', 0, 30));
  return (x, y) => {
    const at = header.length + 3 * (Math.floor(y) * Number(width) + Math.floor(x));
    return [...picture.subarray(at, at + 3)];
  };
}
