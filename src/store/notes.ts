import { z } from 'zod';
import type { Table } from './table.ts';

const NOTES = {
  /** Tells whether the key file is the one that this database's passwords were stored under. */
  keyCheck: z.string(),
  /** The file was a backup when it was opened, and its games have yet to be told so. */
  isBackup: z.boolean(),
  /** How far the mailbox has been read. */
  bookmark: z.string(),
  /** When a daemon was last seen running. */
  heartbeat: z.string(),
  /** The last time that the machine's clock was believed, and what it showed after a jump that is in doubt. */
  clock: z.object({ believed: z.string(), jumpedTo: z.string().optional() }),
  /** Since when the post has been down, and each reason why. */
  outage: z.object({
    since: z.string(),
    causes: z.partialRecord(z.enum(['mailbox', 'sending', 'daemon']), z.string()),
  }),
  /** The mail account refused us, and the outbox rests until then. Any attempt would start a block again. */
  outboxPause: z.object({ until: z.string(), reason: z.string(), isBlock: z.boolean().optional() }),
  /** What the host was last alerted to, and when they may be again. */
  alert: z.object({ trouble: z.enum(['sending', 'mailbox', 'stopped', 'stuck', 'clock']), nextAt: z.string() }),
  tidiedAt: z.string(),
} as const;

type NoteKey = keyof typeof NOTES;
export type Note<Key extends NoteKey> = z.infer<(typeof NOTES)[Key]>;

/** The few facts that belong to the whole home. */
export class Notes {
  constructor(private readonly rows: Table<'notes', 'key'>) {}

  get<Key extends NoteKey>(key: Key): Note<Key> | undefined {
    const row = this.rows.find(key);
    return row && (NOTES[key].parse(JSON.parse(row.value)) as Note<Key>);
  }

  set<Key extends NoteKey>(key: Key, value: Note<Key>): void {
    this.rows.replace({ key, value: JSON.stringify(value) });
  }

  clear(key: NoteKey): void {
    this.rows.remove(key);
  }
}
