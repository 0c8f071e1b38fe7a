import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { onEveryImport } from './one-way-imports.js';

const isCode = (path) => /\.([jt]s|svelte)$/.test(path);
const statOf = (path) => (existsSync(path) ? statSync(path) : undefined);

/** The file of code that a relative import names, if there is one. */
function resolveImport(importer, name) {
  if (!name.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), name);
  return [path, `${path}.ts`, `${path}.js`, join(path, 'index.ts')].find(
    (file) => isCode(file) && statOf(file)?.isFile(),
  );
}

const scanned = new Map();

/** Every file that this one imports: for its types, or later by `import()`, too. */
function importsOf(file) {
  const { mtimeMs } = statOf(file) ?? {};
  if (!mtimeMs) return [];
  if (scanned.get(file)?.mtimeMs !== mtimeMs) {
    const text = readFileSync(file, 'utf8');
    const scripts = text.matchAll(/<script\b(?:[^>"]|"[^"]*")*>(.*?)<\/script>/gs);
    const code = file.endsWith('.svelte') ? Array.from(scripts, (it) => it[1]).join('\n') : text;
    const names = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
    scanned.set(file, { mtimeMs, files: names.flatMap((it) => resolveImport(file, it) ?? []) });
  }
  return scanned.get(file).files;
}

/** The folder or file, directly inside a game's `ui`, that holds this file. */
const uiPartOf = (file) =>
  /^.*[\\/](games|examples)[\\/][^\\/]+[\\/]ui[\\/][^\\/]+/.exec(file)?.[0];

function uiPartsImportedBy(part) {
  const files = statOf(part)?.isDirectory()
    ? readdirSync(part, { recursive: true }).map((name) => join(part, name))
    : [part];
  return files
    .filter(isCode)
    .flatMap(importsOf)
    .flatMap((file) => uiPartOf(file) ?? []);
}

/** The shortest way from `start` to `goal`, if there is one. */
function findWay(start, goal, stepsFrom) {
  const ways = new Map([[start, [start]]]);
  for (const [place, way] of ways) {
    if (place === goal) return way;
    for (const next of stepsFrom(place)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return undefined;
}

function remembered(work) {
  const results = new Map();
  return (key) => results.get(key) ?? results.set(key, work(key)).get(key);
}

/** An ESLint rule. `import-x/no-cycle` passes over imports of types, and knows no folders. */
export const noImportCircles = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      files: 'These files import each other in a circle: {{circle}}.',
      folders: 'These parts of ui import each other in a circle: {{circle}}.',
    },
  },
  create(context) {
    const file = context.filename;
    const part = uiPartOf(file);
    const [fileSteps, partSteps] = [importsOf, uiPartsImportedBy].map(remembered);

    function reportCircle(node, messageId, from, to, stepsFrom) {
      const way = findWay(to, from, stepsFrom);
      if (!way) return false;
      const circle = [from, ...way].map((path) => relative(dirname(from), path)).join(' → ');
      context.report({ node, messageId, data: { circle } });
      return true;
    }

    return onEveryImport((node, name) => {
      const target = resolveImport(file, name);
      // A component may show itself, as a menu shows its submenu.
      if (!target || target === file) return;
      if (reportCircle(node, 'files', file, target, fileSteps)) return;
      const targetPart = uiPartOf(target);
      if (part && targetPart && targetPart !== part)
        reportCircle(node, 'folders', part, targetPart, partSteps);
    });
  },
};
