/** A file that the player dropped or picked. */
export interface GivenFile {
  /** Its name, after the folders that it came in, joined with `/`. */
  path: string;
  content: Blob;
}

export interface PickOptions {
  accept?: string;
  folder?: boolean;
  single?: boolean;
}

/** Shows the browser's picker, which only opens during a gesture. Cancelling gives no files. */
export function pickFiles({ accept, folder, single }: PickOptions = {}): Promise<GivenFile[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', hidden: true, multiple: !single, accept: accept ?? '' });
  input.webkitdirectory = folder ?? false;
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = (): void => {
      input.remove();
      resolve(Array.from(input.files ?? [], looseFile));
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

/** Must be called during the drop event, after which the browser empties the transfer. */
export async function droppedFiles(transfer: DataTransfer): Promise<GivenFile[]> {
  const items = Array.from(transfer.items).filter((item) => item.kind === 'file');
  const groups = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [looseFile(file)] : [];
  });
  return (await Promise.all(groups)).flat();
}

function looseFile(file: File): GivenFile {
  return { path: file.webkitRelativePath || file.name, content: file };
}

async function filesUnder(entry: FileSystemEntry): Promise<GivenFile[]> {
  if (entry.isFile) {
    const content = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: GivenFile[] = [];
  // A folder is listed in batches, ending with an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** Hands a file to the browser's downloads. */
export function downloadFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: safeFileName(name) }).click();
  // Safari starts reading only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function safeFileName(name: string): string {
  return name.replace(/[\p{Cc}\p{Bidi_Control}/\\:*?"<>|]/gu, '_').replace(/^[. ]+/, '');
}
