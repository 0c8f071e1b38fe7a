import { createRequire } from 'node:module';
import postcss from 'postcss';
import { oldestBrowsers } from './oldest-browsers.js';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Names those of the oldest browsers that lack one of MDN's features. The build adds prefixes. */
export function lackedBy(feature) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  const has = ([name, oldest]) =>
    [support[name]].flat().some(({ version_added: added, version_removed: removed, flags }) => {
      const hasCome = parseFloat(String(added).replace('≤', '')) <= Number(oldest);
      return hasCome && !flags && !(parseFloat(removed) <= Number(oldest));
    });
  return Object.entries(oldestBrowsers)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(' '))
    .join(', ');
}

/** A browser that ignores these still shows everything, and everything still works. */
const niceties = new Set([
  ...['text-wrap', 'scrollbar-width', 'scrollbar-color', '::-webkit-scrollbar'],
  ...['@property', '@page', 'page', 'size', 'forced-color-adjust'],
  ...['-webkit-tap-highlight-color', '-webkit-touch-callout'],
]);

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;
const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([name]) => name);

/** Each name in a rule or a declaration, with what MDN knows of it. */
function featuresOf({ type, name, selector, prop, value }) {
  if (type === 'atrule') return [[`@${name}`, atRules[name]]];
  if (type === 'rule')
    return namesIn(selector, /::?[\w-]+/g).map((each) => [each, selectors[each.replace(/:+/, '')]]);
  if (type !== 'decl' || niceties.has(prop)) return [];
  // The build adds its prefix, which MDN notes only for the property, and not for its values.
  const keywords = prop === 'print-color-adjust' ? {} : properties[prop];
  return [
    [prop, properties[prop]],
    ...namesIn(value, /[\w-]+/g).map((word) => [`${prop}: ${word}`, keywords?.[word]]),
    ...namesIn(value, /[\w-]+(?=\()/g).map((call) => [call, types[call] ?? types.color[call]]),
    ...namesIn(value, /(?<=\d)[a-z]+\b/g).map((unit) => [unit, types.length[unit]]),
  ];
}

const isOptional = (node) => node && (node.name === 'supports' || isOptional(node.parent));

export const noNewStyles = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { lacked: '{{name}} is not in {{browsers}}. Do without, or put it in @supports.' },
  },
  create: (context) => ({
    Program() {
      const { text } = context.sourceCode;
      const [, before = '', styles = ''] = context.filename.endsWith('.css')
        ? [text, '', text]
        : (/^(.*\n<style>)(.*)<\/style>/s.exec(text) ?? []);
      postcss.parse(styles).walk((node) => {
        if (isOptional(node)) return;
        const loc = context.sourceCode.getLocFromIndex(before.length + node.source.start.offset);
        for (const [name, feature] of featuresOf(node)) {
          const browsers = !niceties.has(name) && lackedBy(feature);
          if (browsers) context.report({ loc, messageId: 'lacked', data: { name, browsers } });
        }
      });
    },
  }),
};
