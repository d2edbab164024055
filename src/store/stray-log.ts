import { closeSync, existsSync, openSync, readSync, renameSync } from 'node:fs';

/** Where SQLite's header gives the kind of journal, and its value for any but the write-ahead log. */
const JOURNAL_OFFSET = 18;
const NO_LOG = 1;

/** A backup has no write-ahead log. One beside it is that of the database it replaced, and SQLite would mix the two. */
export function setAsideStrayLog(file: string): void {
  if (!existsSync(`${file}-wal`) || !existsSync(file) || journalOf(file) !== NO_LOG) return;
  const aside = `${file}.replaced-${Date.now()}`;
  for (const ending of ['-wal', '-shm']) {
    if (existsSync(file + ending)) renameSync(file + ending, aside + ending);
  }
}

/** Closing a file drops the process's locks on it, so this is for before the process connects. */
function journalOf(file: string): number | undefined {
  const byte = Buffer.alloc(1);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, byte, 0, 1, JOURNAL_OFFSET);
    return byte[0];
  } finally {
    closeSync(descriptor);
  }
}
