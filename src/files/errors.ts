/** Unreadable input or wrong usage. The message names the cause and the way out, and needs no stack trace. */
export class InputError extends Error {}

/** A request that was understood and refused, or a check that failed. */
export class RefusedError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or SQLite error. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
