/** A fault in what the player supplied, not in the program. Its message is fit to show them. */
export class FileError extends Error {
  override readonly name = 'FileError';
}

/** Runs some reading, and hands a fault in the input to `onFault` in place of throwing it. */
export async function attempt<T>(
  read: () => T | Promise<T>,
  onFault: (fault: FileError) => void,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    onFault(error);
    return undefined;
  }
}
