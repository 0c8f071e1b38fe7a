import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import { lackedBy, mdn, noNewStyles } from './no-new-styles.js';
import { browserslist } from './oldest-browsers.js';

/** Whatever ECMAScript has gained since 2022, other than what all the oldest browsers have. */
const newerScript = {
  ...esX.configs['flat/restrict-to-es2022'].rules,
  ...esX.configs['flat/restrict-to-es2021-intl-api'].rules,
  'es-x/no-regexp-lookbehind-assertions': 'error',
  'es-x/no-array-prototype-findlast-findlastindex': 'off',
  // It mistakes TypeScript's type for the class.
  'es-x/no-iterator': 'off',
};
const arrayMethods = ['toReversed', 'toSorted', 'toSpliced', 'with'];
const polyfilled = arrayMethods.map((method) => `es-x/no-array-prototype-${method.toLowerCase()}`);

/** The compat plugin misses static methods, such as `URL.canParse`, and the newest classes. */
const noNewInterfaces = {
  meta: { type: 'problem', schema: [], messages: { lacked: '{{name}} is not in {{browsers}}.' } },
  create(context) {
    function check(node, name, feature) {
      const browsers = lackedBy(feature);
      if (browsers) context.report({ node, messageId: 'lacked', data: { name, browsers } });
    }
    return {
      NewExpression: (node) => check(node, node.callee.name, mdn.api[node.callee.name]),
      MemberExpression(node) {
        const [owner, member] = [node.object.name, node.property.name];
        check(node, `${owner}.${member}`, mdn.api[owner]?.[`${member}_static`]);
        // Whatever it belongs to, a name such as `ariaHidden` is surely an element's.
        if (/^aria[A-Z]|^checkVisibility$/.test(member))
          check(node, member, mdn.api.Element[member]);
      },
    };
  },
};

/** The rule for styles reads the text itself. */
const textOnly = {
  parse: (text) => ({
    ...{ type: 'Program', body: [], tokens: [], comments: [], range: [0, text.length] },
    loc: { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } },
  }),
};

/** Holds scripts and styles to the `browserslist` of package.json. */
export const oldBrowserRules = [
  {
    plugins: {
      compat,
      'es-x': esX,
      browsers: { rules: { 'no-new-styles': noNewStyles, 'no-new-interfaces': noNewInterfaces } },
    },
  },
  {
    files: ['{src,examples}/**/*.{ts,svelte}'],
    // `requestIdleCallback` has a fallback where it is used.
    settings: {
      targets: browserslist,
      polyfills: ['requestIdleCallback', ...arrayMethods.map((name) => `Array.${name}`)],
    },
    rules: { ...newerScript, 'compat/compat': 'error', 'browsers/no-new-interfaces': 'error' },
  },
  {
    files: ['{src,examples}/**/*.{ts,svelte}'],
    // It is not a module, so it cannot import the polyfills.
    ignores: ['src/service-worker.ts'],
    rules: Object.fromEntries(polyfilled.map((rule) => [rule, 'off'])),
  },
  { files: ['{src,examples}/**/*.css'], languageOptions: { parser: textOnly } },
  { files: ['{src,examples}/**/*.{css,svelte}'], rules: { 'browsers/no-new-styles': 'error' } },
];
