import * as v from 'valibot';
import type { OldRecords } from '../../platform/storage/migrations';

const layout = v.object({
  open: v.array(v.string()),
  pinned: v.optional(v.array(v.string()), []),
  standings: v.record(v.string(), v.unknown()),
});

export default function migrate(old: OldRecords): void {
  old.moveChoices();
  for (const [id, { open, pinned, standings }] of old.take('desktop-layout', layout)) {
    const windows = open.map((key) => ({
      key,
      name: key.split('/')[1],
      isPinned: pinned.includes(key),
    }));
    old.put('layout', id, { open: windows, positions: standings });
  }
}
