import { codeOf } from '../files/errors.ts';
import { connect } from './sqlite.ts';

export interface Lock {
  release(): void;
}

/** A lock that dies with its process, however that ends: it is SQLite's own, on an empty file. Nothing if it is taken. */
export function tryLock(file: string): Lock | undefined {
  const connection = connect(file, { timeout: 0 });
  try {
    // With no journal, taking the lock writes nothing, and works on a full disk.
    connection.pragma('journal_mode = memory');
    connection.exec('begin exclusive');
    return { release: () => connection.close() };
  } catch (error) {
    connection.close();
    if (codeOf(error)?.startsWith('SQLITE_BUSY')) return undefined;
    throw error;
  }
}
