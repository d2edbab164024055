import { createRequire } from 'node:module';
import type BetterSqlite3 from 'better-sqlite3';
import { codeOf } from '../files/errors.ts';

export type Connection = BetterSqlite3.Database;

// Neither line is safe on every Node: 13 needs Node 22, and 12 aborts in garbage collection from Node 24.19 on.
const PACKAGE = Number.parseInt(process.versions.node, 10) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';

const load = createRequire(import.meta.url);

export function connect(file: string, options: BetterSqlite3.Options = {}): Connection {
  const Database: typeof BetterSqlite3 = load(PACKAGE);
  return new Database(file, options);
}

const PASSING =
  /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|CANTOPEN|READONLY|NOMEM|PROTOCOL)|ENOSPC|EDQUOT|EIO|EROFS|EMFILE|EFBIG)/;

/** A full disk or a busy database: the same work will succeed later, and is not to blame. */
export function isPassingFault(error: unknown): boolean {
  return PASSING.test(codeOf(error) ?? '');
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');
}
