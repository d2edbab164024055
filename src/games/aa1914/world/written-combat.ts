/**
 * What a position keeps of a turn that has stopped for a question (Q18). The rules work on these same shapes.
 * It holds no line's number, since the ledger keeps orders without theirs.
 */

import { z } from '../../../kit/index.ts';
import { thrownSchema } from '../../axis-allies/index.ts';
import { PIECES, POWERS } from './pieces.ts';

const id = z.string();
const ids = z.array(id).readonly();
const count = z.int().min(0).max(99_999);
const power = z.enum(POWERS);
const powers = z.array(power).readonly();
const piece = z.enum(PIECES);
const forceSchema = z.partialRecord(piece, count);
export const forcesSchema = z.partialRecord(power, forceSchema);

export const QUESTIONS = ['retreat', 'submerge'] as const;
export type QuestionKind = (typeof QUESTIONS)[number];

const tacticsSchema = z.strictObject({
  /** S6: break off after so many rounds. */
  rounds: count.optional(),
  /** S6: break off with so many warships left, or fewer. */
  until: count.optional(),
  /** S4: the submarines submerge in the next round. */
  submerge: z.boolean().optional(),
  /** US4 */
  includingUsa: z.boolean().optional(),
  /** Q18 */
  asks: z.boolean().optional(),
});
/** The attacker's choices in a sea battle. */
export type SeaTactics = Readonly<z.infer<typeof tacticsSchema>>;

const battleSchema = z.strictObject({
  zone: id,
  tactics: tacticsSchema,
  /** The rounds that have been fought. */
  rounds: count,
  /** The ships that are still in the battle. */
  attackers: forcesSchema,
  defenders: forcesSchema,
  /** The powers that began it, whose submarines may since have left. */
  engaged: powers,
  thrown: thrownSchema,
});
export type BattleState = z.infer<typeof battleSchema>;

const taskSchema = z.discriminatedUnion('task', [
  z.strictObject({ task: z.literal('battle'), zone: id, tactics: tacticsSchema }),
  z.strictObject({ task: z.literal('submerge') }),
  /** `diving` are the defenders whose submarines submerge in it. */
  z.strictObject({ task: z.literal('round'), diving: powers }),
  z.strictObject({ task: z.literal('retreat') }),
]);
export type Task = z.infer<typeof taskSchema>;
export type TaskOf<Name extends Task['task']> = Extract<Task, { readonly task: Name }>;

const holdSchema = z.strictObject({
  owner: power,
  zone: id,
  landsIn: id.optional(),
  cargo: z.array(z.strictObject({ power, unit: piece, lands: z.boolean() })).readonly(),
});
/** One loaded transport. */
export type Hold = z.infer<typeof holdSchema>;

/** What is left of the mover's orders, once everything has moved. */
const intentSchema = z.strictObject({
  /** G5: the territories that the orders touch, as the turn found them. */
  began: z.record(id, z.strictObject({ owner: power.nullable(), mobilised: z.boolean(), units: forcesSchema })),
  attacks: ids,
  /** In the order written (X4). */
  landings: z.array(z.strictObject({ zone: id, to: id })).readonly(),
  holds: z.array(holdSchema).readonly(),
  /** M4: the territories where the landing is called off. */
  aborted: ids,
  /** X8: the fighters that may have to turn back. */
  flights: z.array(z.strictObject({ path: z.array(id).min(2).readonly(), units: forceSchema })).readonly(),
  placements: z.array(z.strictObject({ place: id, units: forceSchema })).readonly(),
  picks: z.array(z.strictObject({ verb: z.enum(['sponsor', 'award']), power, place: id.optional() })).readonly(),
});
export type Intent = z.infer<typeof intentSchema>;

export const combatSchema = z.strictObject({
  /** The sea battles' tasks that are still to be done. The first is the open question. */
  agenda: z.array(taskSchema).min(1),
  battle: battleSchema,
  /** X4: the zones whose battles are over. */
  fought: ids,
  intent: intentSchema,
});
export type CombatState = z.infer<typeof combatSchema>;
