import { attempt } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { announce, type Task } from '../../../../wimp';
import { mostPairsInSet } from '../../cardsets/card-set';
import { stemOf, tidySetName } from '../../cardsets/set-names';
import { sheetsFromText } from '../../cardsets/word-lists/from-text';
import type { ListSource } from '../../cardsets/word-lists/sheet';
import { tableOf, type Table } from '../../cardsets/word-lists/table';
import { wordListOf } from '../../cardsets/word-lists/word-list';
import { readLists } from '../library/read-files';
import { addList } from './list-changes';
import type { SetDraft } from './set-draft.svelte';

/** A list that has been read, but whose sheet or columns the player has yet to choose. */
export interface WaitingList {
  differBy: ListSource['differBy'];
  tables: (Table & { name: string })[];
  /** Its sheets are read only as they are chosen. Until then, their tables are empty. */
  workbook?: Blob;
  /** Its file, if it was not pasted. */
  path?: string;
  /** It is the text in the editor's box, which is emptied once the list is taken. */
  isTyped?: boolean;
}

/** Brings pasted text and files into one draft, asking about each that can be read in several ways. */
export class ListIntake {
  waiting: WaitingList[] = $state.raw([]);

  constructor(
    private readonly task: Task,
    private readonly draft: SetDraft,
  ) {}

  /** Gives whether its pairs are in the draft now. */
  async takeText(text: string, isTyped = false): Promise<boolean> {
    const source = await attempt(
      () => sheetsFromText(text),
      ({ message: cause }) =>
        void this.task.report(t('That list cannot be used. {cause}', { cause })),
    );
    return source !== undefined && this.take(source, { isTyped });
  }

  take(
    { differBy, sheets, workbook }: ListSource,
    origin: Pick<WaitingList, 'path' | 'isTyped'>,
  ): boolean {
    const tables = sheets
      .map((sheet) => ({ ...tableOf(sheet), name: sheet.name }))
      .filter(({ columns }) => workbook !== undefined || columns.length > 0);
    const list = { differBy, tables, workbook, ...origin };
    const isPlain = tables.length === 1 && tables[0].columns.length <= 2;
    if (isPlain) this.accept(list, tables[0], tables[0].columns);
    else if (tables.length > 0) this.waiting = [...this.waiting, list];
    else void this.task.report(t('There are no words in that list.'), 'information');
    return isPlain;
  }

  /** One sheet of a waiting workbook. If it cannot be read, the player is told why. */
  async readSheet(content: Blob, sheet: number): Promise<Table | undefined> {
    const read = await readLists(this.task, [{ path: '', content }], sheet);
    const cause = read?.problems.at(0)?.cause;
    if (cause) void this.task.report(t('That list cannot be used. {cause}', { cause }));
    const found = read?.lists.at(0)?.source.sheets.at(sheet);
    return found && tableOf(found);
  }

  accept(list: WaitingList, table: Table, columns: number[]): void {
    const { draft } = this;
    this.dismiss(list);
    const read = wordListOf(table, columns, mostPairsInSet - draft.filledPairs.length);
    addList(draft, read, tidySetName(read.title ?? stemOf(list.path ?? '')));
    if (list.isTyped) draft.change({ typed: undefined });
    announce(
      t(
        '{added, plural, one {# pair was} other {# pairs were}} added.{left, plural, =0 {} other { Some rows were left out.}}',
        { added: read.entries.length, left: read.leftOut.length },
      ),
    );
  }

  dismiss(list: WaitingList): void {
    this.waiting = this.waiting.filter((other) => other !== list);
  }
}
