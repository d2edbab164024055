/** What the referee remembers of a game, besides its position and its members. */

import { z } from 'zod';
import { luckTallySchema } from '../../dice/luck.ts';
import { AUCTION_KINDS } from '../../kit/auction-terms.ts';
import { reviewSchema } from './review-state.ts';
import { suggestionSchema } from './suggestion.ts';

export const statusSchema = z.enum(['forming', 'active', 'paused', 'finished']);
export type Status = z.infer<typeof statusSchema>;

export const lineSchema = z.object({ number: z.int(), text: z.string() });
const seats = z.array(z.string());

const submissionSchema = z.object({
  seq: z.int(),
  /** The turn orders. */
  lines: z.array(lineSchema),
  digest: z.string(),
  staysSecret: z.boolean(),
  /** They are salted, so that they can stay secret through the questions that they may lead to. */
  mayStopToAsk: z.boolean().default(false),
});

const heldLineSchema = lineSchema.extend({ kind: z.enum(['turn', 'standing', 'salt']) });
export type HeldLine = z.infer<typeof heldLineSchema>;

const heldOrdersSchema = z.object({
  /** Empty where all that waits for `confirm` is a doubt about the orders that are in. */
  lines: z.array(heldLineSchema),
  /** The hashes of our answers to the mails that they came from. */
  mails: z.array(z.string()),
});

/** All that starts afresh with each call for orders. */
const turnSchema = z.object({
  submissions: z.record(z.string(), submissionSchema).default({}),
  heldOrders: z.record(z.string(), heldOrdersSchema).default({}),
  /** Seats that said `wait`. */
  waiting: seats.default([]),
  calledAt: z.string().optional(),
  deadline: z.string().optional(),
  /** Reminders that fall up to this instant are done. */
  remindedUntil: z.string().optional(),
  /** Time lost up to this instant has been given back. */
  creditedUntil: z.string().optional(),
  /** By seat: when the first absence that has moved this turn's deadline began. */
  awaySince: z.record(z.string(), z.string()).default({}),
  overdue: z.boolean().default(false),
  forced: z.boolean().default(false),
  extension: z.object({ milliseconds: z.number(), agreed: z.array(z.string()) }).optional(),
  lock: z.object({ round: z.int(), retryAt: z.string().optional() }).optional(),
});
type StoredTurn = z.infer<typeof turnSchema>;

/** A deadline that was announced outlasts an edit or a rollback. Only a resolution ends it. */
export function freshTurn({ deadline, awaySince }: StoredTurn): StoredTurn {
  return turnSchema.parse({ deadline, awaySince });
}

const disputeSchema = z.object({
  number: z.int(),
  n: z.int(),
  seats,
  objection: z.string(),
  place: z.string().optional(),
});
export type Dispute = z.infer<typeof disputeSchema>;

const endingSchema = z.object({ how: z.enum(['rules', 'draw', 'concession', 'moderator']), winners: seats });
export type Ending = z.infer<typeof endingSchema>;

/** A restore that the game has yet to go through. */
const restoringSchema = z.object({
  /** The highest turn and free roll that may have been committed to since the backup. */
  n: z.int(),
  nextRoll: z.int(),
  /** Where the members are today's: the seats that changed hands, and the newcomers who had mail unsent. */
  today: z.object({ changedSeats: seats, unwelcomed: z.array(z.string()) }).optional(),
});
export type Restoring = z.infer<typeof restoringSchema>;

/** `start` is the resolution that began the game itself, and is missing until the auction is over. */
export const auctionSchema = z.object({ kind: z.enum(AUCTION_KINDS), start: z.int().optional() });

export const stateSchema = z.object({
  createdAt: z.string(),
  /** Of its rules. Missing until a game is first taken up. */
  revision: z.int().optional(),
  auction: auctionSchema.optional(),
  /** The last is in use. There are more only after a secret may have been revealed. */
  gameSecrets: z.array(z.string()).min(1),
  /** The number of the resolution that orders are being taken for. */
  n: z.int(),
  /** How many resolutions stand, not counting the start. */
  resolutions: z.int().default(0),
  nextRoll: z.int().default(1),
  head: z.object({ seq: z.int(), hash: z.string() }),
  /** The ledger entry that gave the position. */
  positionSeq: z.int().default(1),
  turn: turnSchema.prefault({}),
  bots: seats.default([]),
  /** Seats that `join` can take: empty ones, and those offered to a substitute. */
  offered: seats.default([]),
  /** By seat, then by text: the ledger entry of each standing order in force. */
  standing: z.record(z.string(), z.array(z.object({ text: z.string(), seq: z.int() }))).default({}),
  /** The parts of ledger entries that the next turn to end in no question will open. */
  withheld: z.array(z.object({ seq: z.int(), part: z.string() })).default([]),
  /** The members who were due in the last turn that any person was due in. */
  lastMovers: z.array(z.string()).default([]),
  /** Turns in a row in which only bots were due. */
  botTurns: z.int().default(0),
  /** Deadlines missed in a row, by seat. */
  misses: z.record(z.string(), z.int()).default({}),
  /** From when the players' time on the move has been counted. Release 0.1.0 did not count it. */
  timedSince: z.string().optional(),
  /** A deadline that was announced, while bots play the turns that a rollback or an edit has put before it. */
  keptDeadline: z.string().optional(),
  luck: luckTallySchema.default({}),
  held: z.boolean().default(false),
  inReview: z.boolean().default(false),
  review: reviewSchema.prefault({}),
  /** The latest turn whose reports have gone out. */
  publishedThrough: z.int().default(-1),
  pausedAt: z.string().optional(),
  restoredAt: z.string().optional(),
  restoring: restoringSchema.optional(),
  sealed: z.boolean().default(false),
  /** An offer to end the game, which lapses with the round. */
  proposal: endingSchema.extend({ round: z.int(), agreed: z.array(z.string()) }).optional(),
  suggestion: suggestionSchema.optional(),
  /** The latest acts that were confirmed on the desk, by which one that comes again is known. */
  confirmed: z.array(z.string()).default([]),
  disputeCount: z.int().default(0),
  openDisputes: z.array(disputeSchema).default([]),
  ending: endingSchema.optional(),
});
export type StoredState = z.infer<typeof stateSchema>;

/** Only `play/time/clock.ts` sets these. */
export type Times = Pick<StoredTurn, 'calledAt' | 'deadline' | 'remindedUntil' | 'creditedUntil' | 'awaySince'>;

/** The state less what `LifeCycle` keeps to itself. */
export interface State extends Omit<StoredState, 'turn' | 'held' | 'inReview' | 'sealed' | 'pausedAt' | 'ending'> {
  readonly turn: Omit<StoredTurn, keyof Times | 'overdue' | 'forced' | 'lock'> & Readonly<Times>;
}

export function isInAuction({ auction }: Pick<StoredState, 'auction'>): boolean {
  return auction !== undefined && auction.start === undefined;
}
