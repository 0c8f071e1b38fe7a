/** A copy of some stored data, with each instance of `from` (a Blob, say) replaced by `swap`. */
export function swapMedia<Data, Media>(
  data: Data,
  from: new (...given: never[]) => Media,
  swap: (media: Media) => unknown,
): Data {
  const copy = (value: unknown): unknown => {
    if (value instanceof from) return swap(value);
    if (Array.isArray(value)) return value.map(copy);
    if (Object.prototype.toString.call(value) !== '[object Object]') return value;
    return Object.fromEntries(Object.entries(value!).map(([key, part]) => [key, copy(part)]));
  };
  return copy(data) as Data;
}

export function blobsIn(data: unknown): Blob[] {
  const blobs: Blob[] = [];
  swapMedia(data, Blob, (blob) => blobs.push(blob));
  return blobs;
}
