import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { englishOf } from './message-extractor.js';

/** Properties and attributes whose value a player reads or hears. */
const shownName =
  /^(label|caption|title|heading|help|shaded|message|purpose|unit|alt|placeholder|data-help|aria-(label|description|valuetext|roledescription))$/;
/** Properties and attributes whose value is code, however much it looks like words. */
const codeName = /^(class|style|d|transform|viewBox|rel|font|accept|preserveAspectRatio)$/;
/** Calls whose arguments no player reads. The errors are those of a mistake in the program. */
const codeCall =
  /^(TypeError|RangeError|Symbol|RegExp|matchMedia|querySelector(All)?|closest|matches)$/;
/** Two words together, or a word beside a value, which stands here as `§`. */
const prose = /(^|\s)(\p{L}[\p{Ll}']*[,.:]? [\p{L}§]+|§[,.:]? \p{L}{2,})([\s,.:;!?…]|$)/u;
const passesValueOn =
  /^(Conditional|Logical|TSAs|TSSatisfies|Array)Expression$|^SvelteMustacheTag$/;

const nameOf = (node) => node?.property?.name ?? node?.name?.name ?? node?.name ?? node?.value;

/** Whether a string is `shown`, is `code`, or has to be judged by how it reads. */
function useOf(node) {
  const { parent } = node;
  if (passesValueOn.test(parent.type)) return useOf(parent);
  if (/^(Import|Export|TSLiteralType|SwitchCase|SvelteStyleDirective)/.test(parent.type)) {
    return 'code';
  }
  if (parent.key === node || /^([!=]==|in)$/.test(parent.operator)) return 'code';
  if (parent.type === 'SvelteElement' || /^Svelte\w+Block$|^Program$/.test(parent.type)) {
    return 'shown';
  }
  if (parent.callee) {
    const name = nameOf(parent.callee);
    if (name === 't' || codeCall.test(name) || parent.callee.object?.name === 'console') {
      return 'code';
    }
    return name === 'announce' && parent.arguments[0] === node ? 'shown' : undefined;
  }
  const name = nameOf(parent.key ?? parent.left);
  if (codeName.test(name)) return 'code';
  return shownName.test(name) ? 'shown' : undefined;
}

/** The names of the values in a compiled message. */
function placeholdersIn(tokens) {
  return tokens
    .filter(Array.isArray)
    .flatMap(([name, kind, cases]) => [
      name,
      ...(/plural|select/.test(kind) ? Object.values(cases) : [])
        .filter(Array.isArray)
        .flatMap(placeholdersIn),
    ]);
}

function runsAtLoad(node, file) {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (/Function/.test(outer.type)) return false;
    if (outer.type === 'PropertyDefinition' && !outer.static) return false;
    if (outer.type === 'SvelteScriptElement') {
      return outer.startTag.attributes.some(({ key }) => key.name === 'module');
    }
  }
  return !file.endsWith('.svelte');
}

export const noBareWords = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      bare: "A player may read this. Pass it to t(), as a whole sentence: t('…').",
      computed: 'Write the English out in the call, as one string, so that it can be extracted.',
      atLoad: 'This would keep its first language. Call t() in a function or a getter.',
      compared:
        'The language may have changed. Compare with the message that was shown, or use an id.',
      malformed: 'This is not an ICU message: {{ why }}',
      values: 'The message takes these values, and no others: {{ names }}.',
    },
  },
  create(context) {
    function checkText(node, text) {
      if (typeof text !== 'string' || !/\p{L}/u.test(text)) return;
      const use = useOf(node);
      if (use === 'shown' || (use !== 'code' && prose.test(text))) {
        context.report({ node, messageId: 'bare' });
      }
    }

    function checkCall(node) {
      const report = (messageId, data) => context.report({ node, messageId, data });
      const english = englishOf(node);
      if (typeof english !== 'string') return report('computed');
      if (node.arguments[2] && node.arguments[2].type !== 'Literal') report('computed');
      if (/^[!=]==$/.test(node.parent.operator)) report('compared');
      if (runsAtLoad(node, context.filename)) report('atLoad');
      let wanted;
      try {
        wanted = new Set(placeholdersIn(compileMessageOrThrow(english)));
      } catch (error) {
        return report('malformed', { why: error.message });
      }
      const { properties } = node.arguments[1] ?? { properties: [] };
      if (!properties?.every(({ key }) => key)) return;
      const given = properties.map(({ key }) => nameOf(key));
      if (given.length !== wanted.size || !given.every((name) => wanted.has(name))) {
        report('values', { names: [...wanted].join(', ') || 'none' });
      }
    }

    return {
      'Literal, SvelteLiteral, SvelteElement > SvelteText, [type=/^Svelte.+Block$/] > SvelteText, Program > SvelteText':
        (node) => checkText(node, node.value),
      TemplateLiteral: (node) =>
        checkText(node, node.quasis.map(({ value }) => value.cooked).join('§')),
      'CallExpression[callee.name="t"]': checkCall,
    };
  },
};

const hues =
  'white|black|gr[ae]y|silver|red|green|blue|yellow|orange|cream|olive|sky|navy|teal|maroon|purple|pink|brown|gold|cyan|magenta';
const colour = new RegExp(
  [
    String.raw`(?<=[\s'"\x60(,:])#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?=[\s'"\x60),;])`,
    String.raw`\b(rgba?|hsla?|hwb|oklch|oklab)\(\s*[\d.]`,
    String.raw`--(${hues})(-\d)?(?![\w-])`,
    String.raw`\b(color|background|border|outline|shadow|fill|stroke)[\w-]*(:| ?= ?)[^;\n=<]*?(?<![\w.-])(${hues})(?=['";,)]| \d)`,
  ].join('|'),
  'gi',
);

export const noBareColours = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      bare: "Name this colour by its role in src/wimp/theme.css or the game's colours.css, and use the role.",
    },
  },
  create: (context) => ({
    Program() {
      const { sourceCode } = context;
      for (const { index } of sourceCode.text.matchAll(colour)) {
        context.report({ loc: sourceCode.getLocFromIndex(index), messageId: 'bare' });
      }
    },
  }),
};

/** The part of ESLint's configuration that keeps words in Lingui and colours in stylesheets. */
export const wordsAndColours = {
  files: ['{src,examples}/**/*.{ts,svelte}'],
  // The service worker shows nothing.
  ignores: ['src/service-worker.ts'],
  plugins: {
    player: { rules: { 'no-bare-words': noBareWords, 'no-bare-colours': noBareColours } },
  },
  rules: { 'player/no-bare-words': 'error', 'player/no-bare-colours': 'error' },
};
