import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/** The values that a message shows. A language may need a plural where another needs none. */
function placeholdersIn(tokens, counted?) {
  return [tokens].flat().flatMap((token) => {
    if (token === '#' && counted) return [`{${counted}, number}`];
    if (!Array.isArray(token)) return [];
    const [name, kind, cases] = token;
    if (!/plural|select/.test(kind)) return [`{${token.join(', ')}}`];
    const isChoice = kind === 'select';
    return Object.entries(cases).flatMap(([key, inner]) => [
      ...(isChoice ? [`{${name}, select, ${key}}`] : []),
      ...placeholdersIn(inner, isChoice ? counted : name),
    ]);
  });
}

/** The names of all the values that it needs, even those that only choose a plural. */
function namesIn(tokens) {
  return [tokens]
    .flat()
    .filter(Array.isArray)
    .flatMap(([name, , cases]) => [
      name,
      ...(typeof cases === 'object' ? Object.values(cases).flatMap(namesIn) : []),
    ]);
}

const lackedBy = (some, all) => [...new Set(all)].filter((each) => !some.includes(each));

export function faultsOf({ message, translation, extra }) {
  if (!translation || extra?.flags.includes('fuzzy')) return ['untranslated'];
  let compiled;
  try {
    compiled = [message, translation].map((text) => compileMessageOrThrow(text));
  } catch {
    return ['not an ICU message'];
  }
  const [wanted, given] = compiled.map((tokens) => placeholdersIn(tokens));
  const faults = [
    ...lackedBy(given, wanted).map((each) => `lacks ${each}`),
    ...lackedBy(wanted, given).map((each) => `adds ${each}`),
  ];
  return faults.length > 0
    ? faults
    : lackedBy(...compiled.map(namesIn)).map((name) => `adds {${name}}`);
}
