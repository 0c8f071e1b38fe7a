import { cleanPicture } from '../../lib/pictures/clean-picture';

/** A copy of some stored data. The first release stored pictures with their places and dates. */
export function withCleanPictures<Data>(data: Data): Data {
  const copy = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || value instanceof ArrayBuffer) return value;
    if (Array.isArray(value)) return value.map(copy);
    if (isPicture(value)) return cleanPicture(value);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copy(part)]));
  };
  return copy(data) as Data;
}

function isPicture(value: { type?: unknown; bytes?: unknown }): value is { bytes: ArrayBuffer } {
  return value.bytes instanceof ArrayBuffer && String(value.type).startsWith('image/');
}
