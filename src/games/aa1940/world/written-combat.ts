/** What a position keeps of a combat that has stopped for a question (Q2). The rules work on these same shapes. */

import { z } from '../../../kit/index.ts';
import { thrownSchema } from '../../axis-allies/index.ts';
import { TARGETS, UNITS } from './pieces.ts';

const id = z.string();
const ids = z.array(id).readonly();
const count = z.int().min(0).max(9999);
const unit = z.enum(UNITS);
const force = z.partialRecord(unit, count).readonly();
const role = z.enum(['attack', 'defence']);
const mark = z.literal(true).optional();

export const QUESTIONS = ['defence', 'retreat', 'losses', 'submerge'] as const;
export type QuestionKind = (typeof QUESTIONS)[number];

/** C9, Q10 */
export const TRIGGERS = ['rounds', 'units', 'land-units', 'fewer-defenders', 'more-defenders'] as const;

const tacticsSchema = z.strictObject({
  retreats: z.array(z.strictObject({ when: z.enum(TRIGGERS), count, to: id.optional() })).readonly(),
  /** C8: where the attackers may retreat to, that of the first move line first. */
  ways: ids,
  /** C6: the attacking submarines submerge after so many rounds. */
  diveAfter: count.optional(),
  keepsLand: z.boolean().optional(),
  /** Q8 */
  asks: z.boolean().optional(),
});
/** How the attacker fights one battle. */
export type Tactics = Readonly<z.infer<typeof tacticsSchema>>;

const hitsSchema = z.strictObject({ nothing: count, aircraft: count, submarines: count });
/** Counted by what they can't be put on. */
export type Hits = z.infer<typeof hitsSchema>;

const battleSchema = z.strictObject({
  place: id,
  tactics: tacticsSchema,
  /** The round that is being fought, or has just been. It is 0 before the first. */
  round: count,
  /** A3: hits that wait for the first round. */
  shellHits: count,
  /** C6: the sides whose submarines faced no destroyer when the round began. */
  unhunted: z.array(role).readonly(),
  facedOnlySubmarines: z.boolean(),
  retreatedTo: id.optional(),
  thrown: thrownSchema,
});
export type BattleState = z.infer<typeof battleSchema>;

const flightSchema = z.strictObject({ power: id, base: id, zone: id.optional(), force });
/** Aircraft that rise from a territory: to scramble to a zone, or with no zone to intercept. */
export type Flight = z.infer<typeof flightSchema>;

const kamikazeSchema = z.strictObject({ zone: id, ship: unit, tokens: count });
/** G30: the tokens that are spent on one ship. */
export type Kamikaze = z.infer<typeof kamikazeSchema>;

const defenceSchema = z.strictObject({
  flights: z.array(flightSchema).readonly(),
  kamikazes: z.array(kamikazeSchema).readonly(),
});
/** What defenders do about a combat move. */
export type Defence = z.infer<typeof defenceSchema>;

const threatsSchema = z.strictObject({
  /** The zones in which the mover fights whether or not aircraft scramble. */
  battles: ids,
  /** S1 */
  scrambleZones: ids,
  /** R2 */
  raids: ids,
  /** G30 */
  kamikazeZones: ids,
});
/** What a combat move gives the defenders to answer. */
export type Threats = z.infer<typeof threatsSchema>;

const requestSchema = z.strictObject({
  unit,
  count: z.union([count, z.literal('all')]),
  state: z.enum(['damaged', 'empty', 'loaded']).optional(),
});

const bombardSchema = z.strictObject({
  verb: z.literal('bombard'),
  place: id,
  zone: id,
  ships: z.union([z.literal('all'), z.array(requestSchema).readonly()]),
});

const taskSchema = z.discriminatedUnion('task', [
  z.strictObject({
    task: z.literal('defence'),
    threats: threatsSchema,
    /** Q4: the bases whose three places standing orders take. */
    full: ids,
    /** Q7 */
    byDefault: defenceSchema,
  }),
  z.strictObject({ task: z.literal('kamikazes'), kamikazes: z.array(kamikazeSchema).readonly() }),
  z.strictObject({ task: z.literal('raid'), place: id, interceptors: z.record(id, count) }),
  z.strictObject({ task: z.literal('battle'), place: id, bombarding: force }),
  z.strictObject({ task: z.enum(['round', 'submerge', 'surprise', 'fire', 'retreat', 'close']) }),
  z.strictObject({
    task: z.literal('losses'),
    /** By the side that takes them. */
    hits: z.strictObject({ attack: hitsSchema, defence: hitsSchema }),
    /** C3: they fall on aircraft alone. */
    isAntiAircraft: mark,
  }),
  /** `silenced` are the zones from which no ship bombards (A3, G32). */
  z.strictObject({ task: z.literal('landings'), silenced: ids }),
  z.strictObject({ task: z.literal('diversions'), zones: ids }),
]);
export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Name extends Task['task']> = Task & { readonly task: Name };

/** So many like pieces. `rules/piece.ts` says what each mark means. */
const piecesSchema = z.strictObject({
  power: id,
  unit,
  count: count.min(1),
  range: count,
  line: z.int().min(0).optional(),
  spent: mark,
  trapped: mark,
  fought: mark,
  landsIn: id.optional(),
  raids: z.enum(TARGETS).optional(),
  base: id.optional(),
  left: z.enum(['submerged', 'retreated']).optional(),
  /** The same number on a carrier and on the aircraft `aboard` it. */
  deck: count.optional(),
  cargo: z.array(z.strictObject({ power: id, unit, landsIn: id.optional() })).optional(),
});
export type WrittenPieces = z.infer<typeof piecesSchema>;

const combatMoveSchema = z.strictObject({
  /** The territories that are attacked. */
  fronts: ids,
  landings: z.array(z.strictObject({ zone: id, place: id, force })).readonly(),
  bombards: z.array(bombardSchema).readonly(),
  /** By place. */
  tactics: z.record(id, tacticsSchema),
});
/** What the battles need to know of the combat move, besides where it left the pieces. */
export type CombatMove = z.infer<typeof combatMoveSchema>;

export const combatSchema = z.strictObject({
  /** What is still to be done. The first task is the open question. */
  agenda: z.array(taskSchema).min(1),
  move: combatMoveSchema,
  battle: battleSchema.optional(),
  /** For each space in which some piece has acted: all that are there. */
  pieces: z.record(id, z.array(piecesSchema)),
});
export type CombatState = z.infer<typeof combatSchema>;
