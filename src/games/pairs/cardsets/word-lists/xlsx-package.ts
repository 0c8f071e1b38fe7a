import { Parser } from 'htmlparser2';
import { FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import type { SourceFile } from '../../../../lib/zip/source-file';

/** Its names are without the prefixes that some programs put on them. */
export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

export interface Relationship {
  id?: string;
  /** The last word of its type, which the strict and the usual kind of workbook share. */
  kind?: string;
  part?: SourceFile;
}

const largestPartMegabytes = 8;

/** The parts that a part refers to. With no `path`, those of the package itself. */
export async function relationshipsOf(files: SourceFile[], path = ''): Promise<Relationship[]> {
  const byPath = new Map(files.map((file) => [comparable(file.path), file]));
  const list = byPath.get(comparable(path.replace(/[^/]*$/, '_rels/$&.rels')));
  return (await elementsOf(list, 'Relationship')).map(({ attributes }) => {
    const { Id: id, Type: type, Target: target = '' } = attributes;
    const steps = /^[/\\]/.test(target) ? [] : path.split('/').slice(0, -1);
    for (const step of target.split(/[/\\]/)) {
      if (step === '..') steps.pop();
      else if (step && step !== '.') steps.push(step);
    }
    return { id, kind: type?.split('/').at(-1), part: byPath.get(comparable(steps.join('/'))) };
  });
}

/** Part names ignore case, and only some programs escape them. */
function comparable(path: string): string {
  try {
    return decodeURIComponent(path).toLowerCase();
  } catch {
    return path.toLowerCase();
  }
}

export function isTooLarge({ size }: SourceFile): boolean {
  return size > largestPartMegabytes * 1e6;
}

export async function xmlOf(part?: SourceFile): Promise<string> {
  if (part && isTooLarge(part)) {
    throw new FileError(
      t('It has a sheet of more than {limit, number} MB. Copy just the rows that you want.', {
        limit: largestPartMegabytes,
      }),
    );
  }
  return part ? (await part.open()).text() : '';
}

export async function elementsOf(
  part: SourceFile | undefined,
  ...names: string[]
): Promise<XmlElement[]> {
  const found: XmlElement[] = [];
  visitElements(await xmlOf(part), names, (element) => found.push(element));
  return found;
}

/** One at a time, since a tree of a whole sheet takes thirty times the memory of its text. */
export function visitElements(
  xml: string,
  names: string[],
  visit: (element: XmlElement) => void,
): void {
  const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);
  const open: XmlElement[] = [];
  new Parser(
    {
      onopentag(tag, given) {
        const name = unprefixed(tag);
        if (open.length === 0 && !names.includes(name)) return;
        const element: XmlElement = { name, attributes: {}, children: [], text: '' };
        for (const key in given) element.attributes[unprefixed(key)] = given[key];
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        if (element && open.length === 0) visit(element);
      },
    },
    { xmlMode: true },
  ).end(xml);
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((child) => child.name === name);
}

export function isOn(value?: string): boolean {
  return value === '1' || value === 'true';
}
