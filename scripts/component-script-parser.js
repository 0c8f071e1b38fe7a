import ts from 'typescript-eslint';

/** The search for cycles sees only top-level imports, so it is shown a component's scripts alone. */
export function parseForESLint(component, options) {
  const scripts = component.matchAll(/<script\b(?:[^>"]|"[^"]*")*>(.*?)<\/script>/gs);
  const code = Array.from(scripts, ([, script]) => script).join('\n');
  return ts.parser.parseForESLint(code, { ...options, filePath: `${options.filePath}.ts` });
}
