/** A failure that the user can put right, so it is shown without a stack trace. */
export class CommandError extends Error {}
