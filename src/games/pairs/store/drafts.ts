import * as v from 'valibot';
import { formatList, t } from '../../../lib/words';
import { writeTogether, type Change } from '../../../platform/writes';
import { sections, type BackupPart } from '../../../platform/backup-part';
import { freshId } from '../../../platform/random';
import { RecordStore } from '../../../platform/record-store';
import { cardsSchema, pairSchema, type CardPair } from '../cardsets/card-set';
import { quoted } from '../cardsets/quoted';
import { leftOutSchema } from '../cardsets/word-lists/left-out';

const headSchema = v.object({
  /** Changes with each write, so that a tab can tell when another has written. */
  stamp: v.string(),
  name: v.string(),
  cardSize: cardsSchema.entries.cardSize,
  back: cardsSchema.entries.back,
  spoken: cardsSchema.entries.spoken,
  languages: cardsSchema.entries.languages,
  /** What is in the box for a list, and has not been made into cards yet. */
  typed: v.optional(v.string()),
  leftOut: v.optional(v.array(leftOutSchema)),
  /** The keys of its pairs, in order. */
  keys: v.array(v.number()),
  /** The stored set that it was opened from. */
  base: v.optional(v.object({ id: v.string(), revision: v.string(), name: v.string() })),
});

type Head = v.InferOutput<typeof headSchema>;

/** A card set in the editor, with changes that are not saved. */
export interface UnsavedSet extends Omit<Head, 'stamp' | 'keys'> {
  pairs: (CardPair & { key: number })[];
}

const heads = new RecordStore({
  kind: 'pairs-draft',
  version: 1,
  get description() {
    return t('unsaved card sets');
  },
  schema: headSchema,
});
/** Each pair has a record, so that typing a name does not write every photo again. */
const pairs = new RecordStore({
  kind: 'pairs-draft-pair',
  version: 1,
  get description() {
    return t('unsaved card sets');
  },
  schema: pairSchema,
});

export async function listDrafts(): Promise<string[]> {
  return [...(await heads.list()).keys()];
}

/** The stored copy of one editor's work, from which it comes back after a reload or a crash. */
export class StoredDraft {
  private written?: { stamp: string; set: UnsavedSet };
  private writes = 0;

  constructor(public id = freshId()) {}

  get isWriting(): boolean {
    return this.writes > 0;
  }

  async read(): Promise<UnsavedSet | undefined> {
    const [head, stored] = await Promise.all([heads.get(this.id), pairs.list(`${this.id}/`)]);
    if (!head) return undefined;
    const { stamp, keys, ...rest } = head;
    const found = keys.flatMap((key) => {
      const pair = stored.get(`${this.id}/${key}`);
      return pair ? [{ ...pair, key }] : [];
    });
    this.written = { stamp, set: { ...rest, pairs: found } };
    return this.written.set;
  }

  async write(set: UnsavedSet): Promise<void> {
    const { id, written } = this;
    const { pairs: wanted, ...rest } = set;
    const old = written?.set.pairs ?? [];
    const fields = Object.keys({ ...written?.set, ...set }) as (keyof UnsavedSet)[];
    if (fields.every((field) => written?.set[field] === set[field])) return;
    const keys = wanted.map(({ key }) => key);
    const stamp = freshId();
    const changes = [
      this.expectingOwn(),
      heads.putting(id, { ...rest, stamp, keys }),
      ...old
        .filter(({ key }) => !keys.includes(key))
        .map(({ key }) => pairs.deleting(`${id}/${key}`)),
      ...wanted
        .filter((pair) => !old.includes(pair))
        .map(({ key, ...pair }) => pairs.putting(`${id}/${key}`, pair)),
    ];
    this.written = { stamp, set };
    this.writes++;
    const outcome = await writeTogether(changes, () => void this.startAnother(id));
    if (outcome === 'refused') await this.startAnother(id);
    this.writes--;
  }

  async discard(): Promise<void> {
    if (!this.written) return;
    const changes = [this.expectingOwn(), ...this.deleting()];
    this.forget();
    await writeTogether(changes);
  }

  /** To be written with the saved set, so that the draft stays for as long as that is not stored. */
  deleting(): Change[] {
    return [heads.deleting(this.id), pairs.deletingAll(`${this.id}/`)];
  }

  forget(): void {
    this.written = undefined;
  }

  private expectingOwn(): Change {
    const stamp = this.written?.stamp;
    return heads.expecting(this.id, (stored) => stored?.stamp === stamp);
  }

  /** Another tab has written to this draft, so this tab carries on under a new id. */
  private async startAnother(takenId: string): Promise<void> {
    const set = this.written?.set;
    if (!set || this.id !== takenId) return;
    [this.id, this.written] = [freshId(), undefined];
    await this.write(set);
  }
}

export const draftsBackupPart: BackupPart = {
  sections: sections({ store: heads }, { store: pairs }),

  async merge(backup) {
    const here = await heads.list();
    const stamps = [...here.values()].map(({ stamp }) => stamp);
    const added = [...backup({ store: heads })].filter(([, { stamp }]) => !stamps.includes(stamp));
    const backedUpPairs = backup({ store: pairs });
    // A draft that has changed since comes in beside the one that is here.
    const changes = added.flatMap(([id, head]) => {
      const newId = freshId();
      const pairChanges = head.keys.flatMap((key) => {
        const pair = backedUpPairs.get(`${id}/${key}`);
        return pair ? [pairs.putting(`${newId}/${key}`, pair)] : [];
      });
      return [heads.putting(newId, head), ...pairChanges];
    });
    const names = formatList(added.map(([, { name }]) => quoted(name)));
    return {
      changes,
      words: t('Bring back unsaved work on {names}, which opens with Card sets.', { names }),
    };
  },
};
