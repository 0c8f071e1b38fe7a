/** A fault in a file or a link, not in the program. Its message is fit to show. */
export class FormatError extends Error {}
