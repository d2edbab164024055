import type { Generated } from 'kysely';

/** Instants are ISO 8601 in UTC, so they sort as text. A `Buffer` is deflated JSON. */
export interface Schema {
  scenarios: { hash: string; files: Buffer };
  games: GameRow;
  positions: { game_id: string; written_by: string | null; position: string };
  members: MemberRow;
  ledger: { game_id: string; seq: number; entry: string };
  turns: { game_id: string; n: number; voided: number; record: Buffer };
  stops: StopRow;
  inbox: InboxTable;
  outbox: OutboxTable;
  envelopes: { id: number; contents: Buffer };
  bounces: { address: string; hard: number; at: string; diagnostic: string };
  notes: { key: string; value: string };
}

export interface GameRow {
  id: string;
  rules: string;
  scenario: string;
  status: string;
  /** When the clock next has something to do for this game. */
  wake_at: string | null;
  options: string;
  settings: string;
  state: string;
}

export interface MemberRow {
  id: string;
  game_id: string;
  address: string;
  details: string;
}

export interface StopRow {
  game_id: string;
  /** Its rules won't load, or its deadline can't be run. */
  cause: 'rules' | 'clock';
  since: string;
  /** The game's alarm when it was stopped. */
  wake_at: string | null;
  fault: string;
}

export type InboxVerdict =
  | 'waiting'
  | 'accepted'
  | 'answered'
  | 'refused'
  /** Answered, though it came from no member, or with no secret. */
  | 'stranger'
  | 'unproven'
  | 'over-limit'
  | 'ignored'
  | 'set-aside';

export interface InboxTable {
  id: Generated<number>;
  fingerprint: string;
  /** As `mailboxOf` spells it, so that no other spelling gets round a limit. */
  sender: string;
  origin: string;
  stored_at: string;
  verdict: InboxVerdict;
  note: string | null;
  /** Cleaned, with passwords cut. Null once past its retention. */
  mail: string | null;
  /** The game whose rules would not load when this mail's turn came. */
  waits_for: string | null;
}

export interface OutboxTable {
  id: Generated<number>;
  game_id: string | null;
  recipient: string;
  is_answer: number;
  /** The turn for which this mail calls its reader to move. */
  calls_for: number | null;
  queued_at: string;
  /** A failed mail holds up no other. With a `retry_at` it is tried again, once nothing else is due. */
  status: 'queued' | 'sent' | 'failed';
  attempts: number;
  retry_at: string | null;
  sent_at: string | null;
  fault: string | null;
  /** Of its id, once it is sent. A bounce names it by that. */
  letter_hash: string | null;
  /** What it leaves out, having been too large. Pictures go first. */
  without: 'pictures' | 'attachments' | null;
  /** How often it was sent and came back. */
  returns: Generated<number>;
}
