import type { BaseIssue } from 'valibot';

type Issue = BaseIssue<unknown>;

const mostMistakes = 8;
const longestValue = 30;

/** What each of the schema's checks asks for. */
const wanted: Partial<Record<string, (issue: Issue) => string>> = {
  string: () => 'text in quotation marks',
  number: () => 'a number',
  finite: () => 'a smaller number',
  boolean: () => 'true or false',
  array: () => 'a list in square brackets',
  object: () => 'a group in curly brackets',
  literal: ({ expected }) => `${expected}`,
  gt_value: ({ requirement }) => `more than ${requirement}`,
};

/** A sentence for each way in which a manifest does not fit its schema. */
export function describeMistakes(issues: Issue[]): string {
  const sentences = issues.slice(0, mostMistakes).map(describeMistake);
  const rest = issues.length - sentences.length;
  if (rest > 0) sentences.push(`There ${rest === 1 ? 'is' : 'are'} ${rest} more like these.`);
  return sentences.join(' ');
}

function describeMistake(issue: Issue): string {
  const keys = (issue.path ?? []).map(({ key }) => key);
  const [top, index, ...inPair] = keys;
  const isInPair = top === 'pairs' && typeof index === 'number';
  const field = `"${(isInPair ? inPair : keys).join('.')}"`;
  const fault = describeFault(issue);
  if (!isInPair) return `${keys.length > 0 ? `Its ${field}` : 'It'} ${fault}.`;
  return inPair.length > 0
    ? `In pair ${index + 1}, ${field} ${fault}.`
    : `Pair ${index + 1} ${fault}.`;
}

function describeFault(issue: Issue): string {
  const { type, input, requirement, received, message } = issue;
  if (input === undefined) return 'is missing';
  if (type === 'max_length') {
    const things = typeof input === 'string' ? 'characters' : 'entries';
    return `has ${received} ${things}, and the limit is ${requirement}`;
  }
  const what = wanted[type]?.(issue);
  return what ? `should be ${what}, but is ${describeValue(input)}` : message;
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value !== null && typeof value === 'object') return 'a group';
  if (typeof value !== 'string') return String(value);
  return `the text "${value.length > longestValue ? `${value.slice(0, longestValue)}...` : value}"`;
}
