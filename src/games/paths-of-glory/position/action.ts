/** The part of a position that holds an action while it is stopped for a question, with its combat. */

import { distinct, z } from '../../../kit/index.ts';
import { type Counter, EFFECTS, sideSchema } from '../world/pieces.ts';

const ids = z.array(z.string());
const die = z.int().min(1).max(6);
const countersBySpace = z.record(z.string(), ids);

/** A unit in a combat. */
const fighterSchema = z.strictObject({
  space: z.string(),
  counter: z.string(),
  /** The army that this corps replaced in this combat (L4). */
  replaces: z.string().optional(),
  /** It retreated earlier in this action (L7). */
  retreated: z.boolean().optional(),
  unsupplied: z.boolean().optional(),
});
export type Fighter = z.infer<typeof fighterSchema>;

/** One step of loss: the unit before it, and what stands in its place after it. */
const stepSchema = z.strictObject({ before: fighterSchema, after: fighterSchema.optional() });
export type Step = z.infer<typeof stepSchema>;

/** `source` is a card or `sinai`. Only a combat begun under revision 1 has `declared`. */
const modifierSchema = z.strictObject({ source: z.string(), add: z.int() });
export type Modifier = z.infer<typeof modifierSchema>;

const partySchema = z.strictObject({
  fighters: z.array(fighterSchema),
  cards: ids,
  /** Those of its cards that were not yet face up (Z64). */
  from_hand: ids.default([]),
  modifiers: z.array(modifierSchema),
  effects: z.array(z.enum(EFFECTS)),
  /** Its fire die, once thrown, and the loss number that it inflicts. */
  shot: z.strictObject({ die, loss: z.int().min(0) }).optional(),
});
export type Party = z.infer<typeof partySchema>;

export const ROLES = ['attack', 'defend'] as const;
export type Role = (typeof ROLES)[number];

const taskSchema = z.strictObject({
  task: z.enum(['evade', 'approach', 'cards', 'engage', 'fire', 'losses', 'verdict', 'retreat', 'advance']),
  role: z.enum(ROLES),
});
export type Task = z.infer<typeof taskSchema>;

const flankSchema = z.strictObject({ pin: z.string(), bonus: z.int().min(0), die });
export type FlankRoll = z.infer<typeof flankSchema>;

const combatSchema = z.strictObject({
  space: z.string(),
  attack: partySchema,
  defend: partySchema,
  /** The fort fights alone (F4). */
  empty_fort: z.boolean(),
  /** The attacker tries a flank (C8). */
  flanking: z.boolean().default(false),
  /** The attacker's choices, as typed: under the attack, or ahead with an answer (Q9). They are secret. */
  choices: ids,
  /** Those that the defender has made ahead. They are secret too. */
  replies: ids.default([]),
  /** What is still to be done, in C4's order. */
  agenda: z.array(taskSchema),
  flank: flankSchema.optional(),
  /** The step that a withdrawal gives back (R7). */
  refund: stepSchema.optional(),
  /** How many spaces the defenders must retreat. */
  retreat: z.int().min(0).max(2),
  /** The first spaces of two-space retreats (V4). */
  trail: ids,
});
export type Combat = z.infer<typeof combatSchema>;

const attackSchema = z.strictObject({
  space: z.string(),
  flank: z.boolean(),
  force: z.array(fighterSchema),
  choices: ids,
});
export type Attack = z.infer<typeof attackSchema>;

const QUESTIONS = ['evade', 'cards', 'losses', 'retreat', 'advance', 'attack', 'ops', 'africa', 'peace'] as const;
export type QuestionKind = (typeof QUESTIONS)[number];

const actionTaskSchema = z.strictObject({ task: z.enum(['africa', 'sixtus', 'peace', 'peace-die']) });
export type ActionTask = z.infer<typeof actionTaskSchema>;

/** An action that has stopped for a question. It keeps the dice already thrown, and no line numbers. */
export const actionSchema = z.strictObject({
  question: z.strictObject({ kind: z.enum(QUESTIONS), seat: sideSchema }).optional(),
  /** Revision 1 wrote this in place of `card`. Reading the position takes it out. */
  event: z.boolean().optional(),
  /** The card whose event this action is. */
  card: z.string().optional(),
  ops: z.int(),
  /** Supplied units in spaces activated for attack that have yet to attack. */
  ready: countersBySpace,
  /** The spaces that `activate` named. */
  open: ids,
  /** Attacks written and not yet begun. They are secret. */
  attacks: z.array(attackSchema),
  attacked: ids,
  retreated: countersBySpace,
  /** Units that attacked out of an enemy fort's space (F3). */
  sallied: countersBySpace,
  combat: combatSchema.optional(),
  /** What its event, or its offer of peace, still leaves to a die or to the opponent. */
  agenda: z.array(actionTaskSchema).default([]),
});
export type Action = z.infer<typeof actionSchema>;

export function newAction(ops = 0): Action {
  return { ops, ready: {}, open: [], attacks: [], attacked: [], retreated: {}, sallied: {}, agenda: [] };
}

export function countersOf(fighters: readonly Fighter[]): Counter[] {
  return fighters.map((fighter) => fighter.counter);
}

export function countersIn(fighters: readonly Fighter[], space: string): Counter[] {
  return countersOf(fighters.filter((fighter) => fighter.space === space));
}

export function spacesOf(fighters: readonly Fighter[]): string[] {
  return distinct(fighters.map((fighter) => fighter.space));
}
