import { formatList, t } from '../../../../lib/words';
import { folderOf, leafName, quoted } from '../set-names';

/** A file or folder, and why it cannot be used. Loose files taken together have no path. */
export interface Problem {
  path: string;
  cause: string;
}

const mostNames = 6;

/** A paragraph for each cause, naming every file that shares it. */
export function describeProblems(problems: Problem[]): string {
  const pathsByCause = new Map<string, string[]>(problems.map(({ cause }) => [cause, []]));
  for (const { path, cause } of problems) if (path) pathsByCause.get(cause)?.push(path);
  return Array.from(pathsByCause, ([cause, paths]) => paragraph(cause, [...new Set(paths)])).join(
    '\n\n',
  );
}

/** A long list comes last, or it would push its cause out of sight. */
function paragraph(cause: string, paths: string[]): string {
  if (paths.length === 0) return cause;
  const names = listNames(paths, Infinity);
  return paths.length > mostNames
    ? t(
        '{count, plural, one {# file} other {# files}} cannot be used, each for this reason: {cause} They are {names}.',
        { count: paths.length, cause, names },
      )
    : t('{count, plural, one {{names} cannot be used.} other {{names} cannot be used.}} {cause}', {
        count: paths.length,
        names,
        cause,
      });
}

/** Each with the folder that it is in, as `Sprites` or `0` alone would say little. */
export function listNames(paths: string[], most = mostNames): string {
  const names = [...new Set(paths)].map((path) =>
    quoted([leafName(folderOf(path)), leafName(path)].filter(Boolean).join('/')),
  );
  if (names.length > most)
    names.splice(
      most - 1,
      Infinity,
      t('{count, number} more', { count: names.length - most + 1 }, 'ends a list of files'),
    );
  return formatList(names);
}
