import { byteString, bytesOf } from '../bytes';

type CleanFile = (bytes: Uint8Array<ArrayBuffer>) => Uint8Array;

/** A comment, an instruction, CDATA, a declaration, a tag, or text. */
const tokens =
  /<!--.*?(?:-->|$)|<\?.*?(?:\?>|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<!(?:[^"'>[]|"[^"]*"|'[^']*')*[>[]?|<(?:[^"'>]|"[^"]*"|'[^']*')*>?|[^<]+/gs;
const attributes = /[ \t\r\n]+([^ \t\r\n=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;
const embeddedPictures = /(data:image\/[\w+.-]+;base64,)([^"')<]*)/g;
/** Illustrator names its namespaces through entities. */
const drawnPrefixes =
  /xmlns:([\w.-]+)\s*=\s*["'](?:http:\/\/www\.w3\.org\/(?:2000\/svg|1999\/xlink|1999\/xhtml|1998\/Math)|&ns_(?:svg|xlink);)/g;
const undrawnElements = ['metadata', 'title', 'desc', 'script'];

/**
 * Drops comments, descriptions and whatever an editor keeps under its own namespace, and cleans the
 * pictures inside. The rest stays as it was written.
 */
export function cleanSvg(svg: Uint8Array, cleanFile: CleanFile): Uint8Array<ArrayBuffer> {
  const source = asciiBased(svg);
  const prefixes = new Set(['xml', 'xmlns']);
  for (const [, prefix] of source.matchAll(drawnPrefixes)) prefixes.add(prefix);
  const isForeign = (name: string): boolean =>
    name.includes(':') && !prefixes.has(name.split(':')[0]);

  const kept: string[] = [];
  let depthInNotes = 0;
  let isInStyle = false;
  for (const [token] of source.matchAll(tokens)) {
    if (/^<!--|^<\?(?!xml[\s-])/.test(token)) continue;
    const [, closes, name] = /^<(\/?)([^ \t\r\n/>!?]+)/.exec(token) ?? [];
    if (!name) {
      if (depthInNotes === 0) kept.push(isInStyle ? withoutCssComments(token) : token);
      continue;
    }
    const localName = name.slice(name.indexOf(':') + 1);
    const deeper = closes ? -1 : token.endsWith('/>') ? 0 : 1;
    isInStyle = localName === 'style' && deeper > 0;
    if (depthInNotes > 0 || isForeign(name) || undrawnElements.includes(localName)) {
      depthInNotes += deeper;
    } else {
      kept.push(token.replace(attributes, (whole, key: string) => (isForeign(key) ? '' : whole)));
    }
  }
  return bytesOf(
    kept
      .join('')
      .replace(
        embeddedPictures,
        (_, start: string, base64: string) => start + cleanBase64(base64, cleanFile),
      ),
  );
}

/** The file's bytes as text, in which markup is ASCII whatever the encoding. UTF-16 becomes UTF-8. */
function asciiBased(svg: Uint8Array): string {
  const text = ['utf-16le', 'utf-16be']
    .map((encoding) => new TextDecoder(encoding).decode(svg))
    .find((reading) => /^[ \t\r\n]*</.test(reading));
  if (text === undefined) return byteString(svg);
  return byteString(new TextEncoder().encode(text.replace(/^<\?xml\s.*?\?>/s, '')));
}

function withoutCssComments(css: string): string {
  return css.replace(/("[^"]*"|'[^']*')|\/\*.*?\*\//gs, '$1');
}

function cleanBase64(base64: string, cleanFile: CleanFile): string {
  try {
    const file = bytesOf(atob(decodeURIComponent(base64).replace(/&#\w+;/g, '')));
    return btoa(byteString(cleanFile(file)));
  } catch {
    // A browser cannot show it either.
    return '';
  }
}
