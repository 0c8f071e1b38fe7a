import { folderOf, leafName } from '../set-names';

/** A file or folder, and why it cannot be used. Loose files taken together have no path. */
export interface Problem {
  path: string;
  cause: string;
}

const mostCauses = 3;
const mostNames = 6;

/** A paragraph for each cause, naming the files that share it. */
export function describeProblems(problems: Problem[]): string {
  const causes = [...new Set(problems.map(({ cause }) => cause))];
  const pathsWith = (wanted: string[]): string[] =>
    problems.filter(({ cause, path }) => path && wanted.includes(cause)).map(({ path }) => path);
  const paragraphs = causes.slice(0, mostCauses).map((cause) => {
    const paths = pathsWith([cause]);
    return paths.length > 0 ? `${listNames(paths)} cannot be used. ${cause}` : cause;
  });
  const rest = pathsWith(causes.slice(mostCauses));
  if (rest.length > 0) paragraphs.push(`Nor can ${listNames(rest)}.`);
  return paragraphs.join('\n\n');
}

/** Each with the folder that it is in, as `Sprites` or `0` alone would say little. */
export function listNames(paths: string[]): string {
  const names = [...new Set(paths)].map(
    (path) => `"${[leafName(folderOf(path)), leafName(path)].filter(Boolean).join('/')}"`,
  );
  if (names.length > mostNames)
    names.splice(mostNames - 1, Infinity, `${names.length - mostNames + 1} more`);
  return new Intl.ListFormat('en-GB').format(names);
}
