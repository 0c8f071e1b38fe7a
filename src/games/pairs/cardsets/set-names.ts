export const longestSetName = 63;

/** A file's own name, without the folders and the RISC OS type that other systems add to it. */
export function leafName(path: string): string {
  return path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/,([0-9a-f]{3}|[0-9a-f]{1,8},[0-9a-f]{1,8})$/i, '');
}

/** The name that a sprite file gives its set. Every set has a `Sprites`, so that gives none. */
export function setNameFromFile(path: string): string | undefined {
  const name = tidySetName(leafName(path).replace(/\.(spr|ff9)$/i, ''));
  return /^(sprites(2[23])?)?$/i.test(name) ? undefined : name;
}

export function tidySetName(name: string): string {
  return [...name.normalize().replace(/\s+/g, ' ').trim()].slice(0, longestSetName).join('').trim();
}

/** The name, with a number after it if it is in use. As on RISC OS, case is ignored. */
export function unusedName(name: string, namesInUse: readonly string[]): string {
  const used = new Set(namesInUse.map((other) => other.toLowerCase()));
  let candidate = name;
  for (let copy = 2; used.has(candidate.toLowerCase()); copy++) candidate = `${name} ${copy}`;
  return candidate;
}
