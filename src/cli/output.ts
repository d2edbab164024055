/** `partial`: nothing failed, and something that matters could not be checked. */
export const EXIT = { done: 0, refused: 1, usage: 2, partial: 3, tryLater: 75 } as const;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Shows how far a long command is, on a terminal only. Empty text clears the line. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${text}`);
}

export interface JsonFlag {
  readonly json?: boolean;
}
