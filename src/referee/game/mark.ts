import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from 'node:fs';
import type { Logger } from 'pino';
import { messageOf } from '../../files/errors.ts';
import type { Store } from '../../store/store.ts';

export const MARK_FILE = 'referee.mark';

/** Always the same length, so that one write in place replaces it, on a full disk too. */
const DIGITS = 15;

/**
 * How many letters the home has written, kept outside the database so that an older copy of that gives itself away.
 * Whatever reveals a secret or changes a member writes a letter. The mark follows each commit, and so is never ahead.
 */
export class Mark {
  serial: number;

  constructor(private readonly file: string) {
    this.serial = existsSync(file) ? Number(readFileSync(file, 'utf8')) || 0 : 0;
  }

  /** A mark that can't be written must not undo the work that was committed. */
  follow(store: Store, log: Logger): void {
    store.afterCommit = () => {
      try {
        this.raise(store.outbox.lastSerial());
      } catch (error) {
        log.warn({ file: this.file, cause: messageOf(error) }, 'the mark could not be written');
      }
    };
    store.afterCommit();
  }

  private raise(serial: number): void {
    if (serial <= this.serial) return;
    const descriptor = openSync(this.file, constants.O_WRONLY | constants.O_CREAT, 0o600);
    try {
      writeSync(descriptor, `${String(serial).padStart(DIGITS, '0')}\n`, 0);
      this.serial = serial;
    } finally {
      closeSync(descriptor);
    }
  }
}
