const isKey = (path) => `:matches([${path}.name="key"], [${path}.property.name="key"])`;
// Space is the same in every layout.
const character = '[raw=/^.[^ ].$/]';

const bareShortcuts = [
  `BinaryExpression${isKey('left')} > Literal${character}`,
  `SwitchStatement${isKey('discriminant')} > SwitchCase > Literal${character}`,
  'MemberExpression[object.property.name="key"][property.name=/^to.*Case$/]',
  'Literal[value=/^Key[A-Z]$/]',
];

/** A key's character fails in Russian, and its place fails on AZERTY. */
export const noBareShortcuts = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { bare: 'Compare shortcutOf(event), which works in every keyboard layout.' },
  },
  create: (context) => ({
    [bareShortcuts.join(', ')]: (node) => context.report({ node, messageId: 'bare' }),
  }),
};
