/** A problem that the person at the keyboard can fix: printed as is, without a stack trace. */
export class SetupError extends Error {}

export function reportError(error: unknown): void {
  console.error(error instanceof SetupError ? error.message : error);
}
