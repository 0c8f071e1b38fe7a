// Which messages each module of a build can show, so that its chunk gets their translations.
import { readFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { cardNameExtractor } from './card-name-extractor.js';
import { idOf } from './compile-catalog.js';

const idsOfModule = new Map();
const idsOfWorker = new Map();

/** Each has its English `message` and any `context`. */
export function noteMessages(module, messages) {
  idsOfModule.set(module, messages.map(idOf));
}

/** A worker is built on its own, before the module that starts it. */
export function noteWorker(chunks) {
  const { facadeModuleId } = chunks.find(({ isEntry }) => isEntry);
  idsOfWorker.set(facadeModuleId, chunks.flatMap(idsInChunk));
}

function idsInModule(module) {
  const [file] = module.split('?');
  const source = () => readFileSync(file, 'utf8');
  if (cardNameExtractor.match(file)) {
    const names = [];
    cardNameExtractor.extract(file, source(), (name) => names.push(name));
    return names.map(idOf);
  }
  if (!idsOfModule.has(module)) return [];
  // A module that gives a worker the page's language must have that worker's words too.
  const workers = source().includes('.useLanguage(')
    ? (source().match(/[\w./-]+\.worker\.ts/g) ?? [])
    : [];
  const ofWorker = (path) => idsOfWorker.get(posix.join(dirname(file), path));
  return [...idsOfModule.get(module), ...workers.flatMap(ofWorker)];
}

export const idsInChunk = ({ moduleIds }) => [...new Set(moduleIds.flatMap(idsInModule))];
