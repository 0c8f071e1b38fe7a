/** One record, or all those of a kind whose ids start with `id`. */
export interface RecordRange {
  kind: string;
  id: string;
  isPrefix?: boolean;
}

export function covers(outer: RecordRange, inner: RecordRange): boolean {
  if (outer.kind !== inner.kind) return false;
  return outer.isPrefix ? inner.id.startsWith(outer.id) : !inner.isPrefix && inner.id === outer.id;
}

export function overlaps(one: RecordRange, other: RecordRange): boolean {
  return covers(one, other) || covers(other, one);
}

export function keysOf({ kind, id, isPrefix }: RecordRange): IDBKeyRange {
  return IDBKeyRange.bound([kind, id], [kind, isPrefix ? `${id}\uffff` : id]);
}
