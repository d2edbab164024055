/** The kinds of ledger entry: each one's public fields, and in the comments its withheld parts. */

import { z } from 'zod';
import { settlementSchema } from '../kit/auction/sale.ts';
import { AUCTION_KINDS } from '../kit/auction-terms.ts';

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);
const seat = z.string();
const n = z.int().nonnegative();
/** An entry's number in the ledger, from 1. */
const seq = z.int().positive();
const digests = z.record(seat, hashSchema);

export const rollSchema = z.strictObject({
  kind: z.string(),
  place: z.string(),
  by: z.string(),
  min: z.int(),
  sides: z.int().positive(),
  faces: z.array(z.int()).readonly(),
  target: z.union([z.strictObject({ atMost: z.number() }), z.strictObject({ atLeast: z.number() })]).optional(),
});

export const beaconSchema = z.strictObject({
  round: z.int().positive(),
  randomness: hashSchema,
  signature: z.string(),
});
export type Beacon = z.infer<typeof beaconSchema>;

export const ENTRY_FIELDS = {
  /** Always first. Where the game starts from a position file, the part `position` holds it, less standing orders. */
  created: z.strictObject({
    game: z.string(),
    rules: z.string(),
    revision: z.int(),
    options: z.record(z.string(), z.unknown()),
    /** The hash of the scenario's canonical JSON. */
    scenario: hashSchema,
    gameSecretHash: hashSchema,
    /** Whether every resolution after 0 takes a drand quicknet beacon. */
    beacon: z.boolean(),
    /** Whether results stand: no rollback and no edit. */
    providence: z.boolean(),
    /** Its first turns are those of an auction for sides, which may change `options`. */
    auction: z.enum(AUCTION_KINDS).optional(),
  }),

  /** The auction is over. A seating for each bidder follows, and then the game's own start, as the next resolution. */
  auction: settlementSchema,
  /** Who sits where, from now on. The part `address` is never opened. */
  seating: z.strictObject({
    event: z.enum(['seated', 'vacated', 'bot', 'readdressed']),
    seats: z.array(seat),
    /** Whether the moderator holds these seats. */
    moderator: z.boolean(),
  }),
  commitment: z.strictObject({ n, commitment: hashSchema }),
  /** The part `lines` is exactly what the digest covers. The digest waits for the resolution, since it could be guessed. */
  submission: z.strictObject({ n, seat, by: z.enum(['player', 'bot', 'moderator']) }),
  /** The seat's submission no longer stands. */
  withdrawal: z.strictObject({ n, seat }),
  /** One standing order or declaration, in the part `line`. One that changes the public view is opened at once. */
  standing: z.strictObject({ seat }),
  /** Orders are frozen until this drand round is out. */
  lock: z.strictObject({ n, orders: digests, round: z.int().positive() }),
  /**
   * Resolution 0 is the start, and has no orders; a game that starts from a position file has none.
   * The part `position` is the hash of the position that results, less standing orders.
   * The part `hiddenRolls`, where there are any, lists `{ index, roll }` by place among all the rolls.
   */
  resolution: z.strictObject({
    n,
    revision: z.int(),
    /** The game's own round, before the resolution. */
    round: z.int(),
    secret: hashSchema,
    orders: digests,
    /** Each due seat's submission. A silent seat has none, and the digest of no text. */
    submissions: z.record(seat, seq),
    /** The standing orders that made a difference, in the order to give them. With only these, the result is the same. */
    standing: z.array(seq),
    beacon: beaconSchema.nullable(),
    seed: hashSchema,
    /** In the order thrown, less the hidden ones. */
    rolls: z.array(rollSchema).readonly(),
    /** The hash of the public view of the position that results, less standing orders. */
    view: hashSchema,
  }),
  /** The part `position` is the whole new position, less standing orders. */
  edit: z.strictObject({ reason: z.string(), view: hashSchema }),
  /**
   * The game moves to a later revision of its rules. The part `position` is the one that the last resolution, edit or
   * creation gave, exactly as it was recorded. The part `standing`, where there are any, has the standing orders by seat.
   */
  revision: z.strictObject({
    revision: z.int(),
    /** Today's rules could not give the position as it was recorded, so nothing ties it to the turns before. */
    rewritten: z.boolean(),
    /** The turn was locked on orders that the new rules can't resolve, and is open again. */
    unlocks: z.boolean(),
  }),
  /** The game goes back to just after the entry `to`. Standing orders stay as they are now. */
  rollback: z.strictObject({ reason: z.string(), to: seq, voided: z.array(n) }),
  /** The database went back to a backup. Numbers below `nextN` and `nextRoll` may have been used since, and are skipped. */
  restore: z.strictObject({ nextN: n, nextRoll: z.int().positive() }),
  /** The game goes on after its secret was, or may have been, revealed. Later secrets derive from a new one. */
  rekey: z.strictObject({ gameSecretHash: hashSchema }),
  /** Any other act of the moderator. */
  moderation: z.strictObject({ act: z.string(), reason: z.string(), details: z.record(z.string(), z.string()) }),
  /** An act of the players or the clock: an extension, an offer of a draw, a missed deadline. */
  table: z.strictObject({ act: z.string(), seats: z.array(seat), details: z.record(z.string(), z.string()) }),
  /** The part `objection` is `{ text }`. */
  dispute: z.strictObject({ number: z.int().positive(), n, seats: z.array(seat) }),
  /** The part `message` is `{ from, to, text }`, and opens only for press to everyone. An anonymous sender isn't in it. */
  press: z.strictObject({}),
  'roll-commitment': z.strictObject({ k: z.int().positive(), commitment: hashSchema }),
  /** A free roll. The seed covers `request`, as typed; the stream is `free//<by>`. */
  roll: z.strictObject({
    k: z.int().positive(),
    request: z.string(),
    label: z.string(),
    secret: hashSchema,
    seed: hashSchema,
    roll: rollSchema,
    modifier: z.int(),
    total: z.int(),
  }),
  /** Opens every earlier part but those that never open. `gameSecrets` has one for `created`, then one for each `rekey`. */
  ended: z.strictObject({
    how: z.enum(['rules', 'draw', 'concession', 'moderator']),
    winners: z.array(seat),
    gameSecrets: z.array(hashSchema).min(1),
  }),
} as const;

export type EntryType = keyof typeof ENTRY_FIELDS;
export type FieldsOf<Type extends EntryType> = z.infer<(typeof ENTRY_FIELDS)[Type]>;
