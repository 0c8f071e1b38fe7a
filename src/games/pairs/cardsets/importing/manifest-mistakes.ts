import type { BaseIssue } from 'valibot';
import { t } from '../../../../lib/words';
import { manifestName } from '../set-manifest';

type Issue = BaseIssue<unknown>;

const mostMistakes = 8;
const longestValue = 30;

/** Each way in which a manifest does not fit its schema: where it is, and what is wrong. */
export function describeMistakes(issues: Issue[]): string {
  const sentences = issues.slice(0, mostMistakes).map(describeMistake);
  const count = issues.length - sentences.length;
  if (count > 0) {
    sentences.push(
      t('{count, plural, one {There is # more like these.} other {There are # more like these.}}', {
        count,
      }),
    );
  }
  return sentences.join(' ');
}

function describeMistake(issue: Issue): string {
  const keys = (issue.path ?? []).map(({ key }) => key);
  const [top, index, ...inPair] = keys;
  if (top !== 'pairs' || typeof index !== 'number') {
    return describeFault(issue, keys.join('.') || manifestName);
  }
  const number = index + 1;
  return inPair.length > 0
    ? t('In pair {number}, {mistake}', { number, mistake: describeFault(issue, inPair.join('.')) })
    : t('Pair {number} should be a group in curly brackets, but is {value}.', {
        number,
        value: excerptOf(issue.input),
      });
}

function describeFault(
  { type, input, requirement, received, expected }: Issue,
  field: string,
): string {
  if (input === undefined) return t('"{field}" is missing.', { field });
  const [limit, count, value] = [Number(requirement), Number(received), excerptOf(input)];
  switch (type) {
    case 'never':
      return t('"{field}" needs a "picture" or a "text".', { field });
    case 'max_length':
      return typeof input === 'string'
        ? t(
            '"{field}" has {count, plural, one {# character} other {# characters}}, and the limit is {limit, number}.',
            { field, count, limit },
          )
        : t(
            '"{field}" has {count, plural, one {# entry} other {# entries}}, and the limit is {limit, number}.',
            { field, count, limit },
          );
    case 'string':
      return t('"{field}" should be text in quotation marks, but is {value}.', { field, value });
    case 'number':
      return t('"{field}" should be a number, but is {value}.', { field, value });
    case 'finite':
      return t('"{field}" should be a smaller number, but is {value}.', { field, value });
    case 'boolean':
      return t('"{field}" should be true or false, but is {value}.', { field, value });
    case 'array':
      return t('"{field}" should be a list in square brackets, but is {value}.', { field, value });
    case 'object':
      return t('"{field}" should be a group in curly brackets, but is {value}.', { field, value });
    case 'regex':
      return t('"{field}" should be a language tag such as "de", but is {value}.', {
        field,
        value,
      });
    case 'gt_value':
      return t('"{field}" should be more than {limit, number}, but is {value}.', {
        field,
        value,
        limit,
      });
    default:
      return t('"{field}" should be {expected}, but is {value}.', {
        field,
        value,
        expected: String(expected),
      });
  }
}

/** The value as JSON writes it, cut short. */
function excerptOf(value: unknown): string {
  if (Array.isArray(value)) return '[...]';
  if (value !== null && typeof value === 'object') return '{...}';
  if (typeof value !== 'string') return String(value);
  return `"${value.length > longestValue ? `${value.slice(0, longestValue)}...` : value}"`;
}
