/** A fault in what the player supplied, not in the program. Its message is fit to show them. */
export class CardSetError extends Error {
  override readonly name = 'CardSetError';
}

/** The file is sound, but was never meant as a card set. */
export class NotACardSetError extends CardSetError {}

/** Runs some reading, and hands a fault in the input to `onFault` in place of throwing it. */
export async function attempt<T>(
  read: () => T | Promise<T>,
  onFault: (fault: CardSetError) => void,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof CardSetError)) throw error;
    onFault(error);
    return undefined;
  }
}
