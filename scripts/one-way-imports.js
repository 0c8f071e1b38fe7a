import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of a game that must also run in Node and in a worker. */
export const pureFolders = ['rules', 'solver', 'formats', 'cardsets'];
const layers = ['main', 'game', 'kit', 'wimp', 'platform', 'lib'];
const browserPackage = /^(svelte|howler|idb)(\/|$)/;
const entryFile = /^(index)?$/;

/** Where a path stands in the architecture. A `part` of a game is a folder, or a file so named. */
function placeOf(root, path) {
  const steps = relative(root, path)
    .replace(/\.[jt]s$/, '')
    .split(sep);
  const [top, layer, ...rest] = steps;
  if (top === 'examples') return placeInGame(steps.slice(1));
  if (top !== 'src') return { layer: 'outside', isAsset: !/^(tests|scripts|bench|bin)$/.test(top) };
  if (layer === 'games') return placeInGame(rest);
  if (layer === 'platform' || layer === 'lib')
    return { layer, isOpen: true, pure: layer === 'lib' };
  if (layer !== 'wimp' && layer !== 'kit') return { layer: 'main' };
  const file = rest.join('/');
  return { layer, isEntry: entryFile.test(file), isContract: layer === 'kit' && file === 'rules' };
}

function placeInGame([game, ...inside]) {
  const [part] = inside;
  const isEntry = entryFile.test(inside.join('/'));
  return { layer: 'game', game, part, pure: pureFolders.includes(part), isEntry };
}

/** The id of the message that forbids this import, if one does. */
function objection(from, to, typesOnly) {
  if (to.layer === 'game' && from.layer === 'game' && to.game !== from.game) return 'otherGame';
  if (to.layer === 'lib') return undefined;
  if (from.layer === 'lib') return 'backwards';
  if (to.isContract && typesOnly && from.layer === 'game') return undefined;
  if (from.pure) return to.part === from.part || to.part === 'rules' ? undefined : 'impure';
  if (from.part === 'store' && to.part === 'ui') return 'storeShows';
  if (to.layer === 'outside') return to.isAsset ? undefined : 'backwards';
  if (layers.indexOf(to.layer) < layers.indexOf(from.layer)) return 'backwards';
  if (to.layer === from.layer) return to.isEntry && !from.isEntry ? 'ownEntry' : undefined;
  return to.isOpen || to.isEntry ? undefined : 'pastEntry';
}

/** The visitors of an ESLint rule that calls `check(node, name, typesOnly)` for every import. */
export function onEveryImport(check) {
  const visit = ({ type, source, importKind, exportKind }) => {
    const name = source?.value ?? source?.quasis?.[0].value.cooked;
    const typesOnly = type === 'TSImportType' || (importKind ?? exportKind) === 'type';
    if (typeof name === 'string') check(source, name.replace(/\?.*/, ''), typesOnly);
  };
  return {
    'ImportDeclaration, ImportExpression, TSImportType': visit,
    'ExportAllDeclaration, ExportNamedDeclaration': visit,
  };
}

/** An ESLint rule. It goes by paths alone, so a new game is covered without being listed. */
export const oneWayImports = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      backwards: 'Imports point one way: main, games, kit, wimp, platform, lib.',
      otherGame: 'No game imports another. What they share belongs in the kit or below it.',
      pastEntry: 'A game, the kit or the Wimp is reached from outside only through its index.ts.',
      ownEntry: 'This index.ts is for outsiders. Import the file itself.',
      storeShows: "A game's store knows nothing of its ui.",
      impure:
        'This folder runs in Node and in a worker, so it imports only itself, the rules, lib and the types of kit/rules.',
    },
  },
  create(context) {
    const from = placeOf(context.cwd, context.filename);
    return onEveryImport((node, name, typesOnly) => {
      let messageId;
      if (/^[./]/.test(name)) {
        const base = name.startsWith('/') ? context.cwd : dirname(context.filename);
        messageId = objection(from, placeOf(context.cwd, resolve(base, `./${name}`)), typesOnly);
      } else if (from.pure && (browserPackage.test(name) || name.startsWith('node:'))) {
        messageId = 'impure';
      }
      if (messageId) context.report({ node, messageId });
    });
  },
};
