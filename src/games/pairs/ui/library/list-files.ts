import { pickFiles, type GivenFile } from '../../../../platform/files';

const spreadsheet = /^[^/]+\.(csv|tsv|tab|xlsx|xlsm|xls|ods|numbers)$/i;
const plainText = /^[^/]+(\.txt|,fff|,dfe)$/i;

/** A text file that comes with pictures is their notes, not a list. */
export function listsAmong(files: GivenFile[]): GivenFile[] {
  const lists = files.filter(({ path }) => spreadsheet.test(path) || plainText.test(path));
  return lists.length === files.length ? lists : lists.filter(({ path }) => spreadsheet.test(path));
}

export function pickLists(): Promise<GivenFile[]> {
  return pickFiles({ accept: '.csv,.tsv,.txt,.xlsx,text/csv,text/plain' });
}
