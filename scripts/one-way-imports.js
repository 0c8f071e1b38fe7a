import { dirname, relative, resolve, sep } from 'node:path';

/** The folders of a game that must also run in Node and in a worker. */
export const pureFolders = ['rules', 'solver', 'formats', 'cardsets'];
const browserPackage = /^(svelte|howler|idb)(\/|$)/;
const entryFile = /^(index(\.[jt]s)?)?$/;

/** Where a path stands in the architecture. */
function placeOf(root, path) {
  const [top, layer, ...rest] = relative(root, path).split(sep);
  if (top !== 'src') return { layer: 'outside', isAsset: !/^(tests|scripts|bench|bin)$/.test(top) };
  if (layer === 'platform') return { layer };
  if (layer === 'wimp') return { layer, isEntry: entryFile.test(rest.join('/')) };
  if (layer !== 'games') return { layer: 'main' };
  const [game, ...inside] = rest;
  const pure = pureFolders.find((folder) => folder === inside[0]);
  return { layer: 'game', game, pure, isEntry: entryFile.test(inside.join('/')) };
}

/** The id of the message that forbids this import, if one does. */
function objection(from, to) {
  if (to.layer === 'game' && from.layer === 'game' && to.game !== from.game) return 'otherGame';
  if (from.pure) return to.pure === from.pure || to.pure === 'rules' ? undefined : 'impure';
  if (to.layer === 'outside') return to.isAsset ? undefined : 'backwards';
  const order = ['main', 'game', 'wimp', 'platform'];
  if (order.indexOf(to.layer) < order.indexOf(from.layer)) return 'backwards';
  if (to.layer === from.layer) return to.isEntry && !from.isEntry ? 'ownEntry' : undefined;
  return to.layer === 'platform' || to.isEntry ? undefined : 'pastEntry';
}

/** An ESLint rule. It goes by paths alone, so a new game is covered without being listed. */
export const oneWayImports = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      backwards: 'Imports point one way: main, games, wimp, platform.',
      otherGame: 'No game imports another. What they share belongs in the Wimp or the platform.',
      pastEntry: 'A game or the Wimp is reached from outside only through its index.ts.',
      ownEntry: 'This index.ts is for outsiders. Import the file itself.',
      impure: 'This folder runs in Node and in a worker, so it imports only itself and the rules.',
    },
  },
  create(context) {
    const from = placeOf(context.cwd, context.filename);

    function check(node) {
      const name = node?.value ?? node?.quasis?.[0].value.cooked;
      if (typeof name !== 'string') return;
      const path = name.replace(/\?.*/, '');
      let messageId;
      if (/^[./]/.test(path)) {
        const base = path.startsWith('/') ? context.cwd : dirname(context.filename);
        messageId = objection(from, placeOf(context.cwd, resolve(base, `./${path}`)));
      } else if (from.pure && (browserPackage.test(path) || path.startsWith('node:'))) {
        messageId = 'impure';
      }
      if (messageId) context.report({ node, messageId });
    }

    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': (node) =>
        check(node.source),
      TSImportType: (node) => check(node.source),
    };
  },
};
