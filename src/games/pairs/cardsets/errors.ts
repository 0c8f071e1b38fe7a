/** A fault in what the player supplied, not in the program. Its message is fit to show them. */
export class CardSetError extends Error {
  override readonly name = 'CardSetError';
}
