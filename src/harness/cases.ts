/** A case is a position, orders and scripted dice: docs/cases.md. */

import { z } from 'zod';
import { numberLines } from '../base/lines.ts';
import { phrase } from '../base/phrase.ts';
import type { Dice, Roll } from '../dice/dice.ts';
import { diceScriptSchema, scriptedDice } from '../dice/scripted.ts';
import type { OrderLine, Remark, Resolution, Rules, Seat } from '../kit/contract.ts';
import { judgeLines } from '../kit/submission/judge.ts';
import { subsetMismatches } from './matching.ts';

const stepSchema = z.record(z.string(), z.string().nullable());

export const caseSchema = z.strictObject({
  name: z.string(),
  rules: z.string(),
  /** A folder of scenario files, where the case doesn't use the rule set's own. */
  scenario: z.string().optional(),
  cites: z.array(z.string()).default([]),
  options: z.record(z.string(), z.unknown()).nullish(),
  position: z.record(z.string(), z.unknown()),
  steps: z.array(stepSchema.nullable()).default([]),
  dice: diceScriptSchema.nullish(),
  /** Leaves a question open after the last step, where it would take its default. */
  stopAtQuestion: z.boolean().default(false),
  expect: z
    .strictObject({
      position: z.record(z.string(), z.unknown()).optional(),
      rolls: z.record(z.string(), z.int()).optional(),
      refused: z.array(z.strictObject({ seat: z.string(), line: z.int().optional() })).optional(),
    })
    .optional(),
});
export type Case = z.infer<typeof caseSchema>;

export interface SeatRefusal extends Remark {
  readonly seat: Seat;
}

export interface PlayedStep {
  readonly before: unknown;
  readonly resolution: Resolution<unknown, unknown>;
}

export interface Ruling {
  readonly refused: readonly SeatRefusal[];
  readonly rolls: readonly Roll[];
  readonly position: unknown;
  readonly steps: readonly PlayedStep[];
  readonly mismatches: readonly string[];
}

export function adjudicate(rules: Rules, trial: Case): Ruling {
  const dice = scriptedDice(trial.dice ?? []);
  const steps: PlayedStep[] = [];
  let position = rules.readPosition(trial.position);
  let refused: readonly SeatRefusal[] = [];

  const pending = trial.steps.map((step) => step ?? {});
  const hasQuestion = (): boolean => !trial.stopAtQuestion && rules.due(position).some((due) => due.question);
  while (pending.length > 0 || hasQuestion()) {
    const played = playStep(rules, position, pending.shift() ?? {}, dice);
    if ('refused' in played) {
      refused = played.refused;
      break;
    }
    steps.push(played);
    position = played.resolution.position;
  }
  const outcome = { refused, rolls: dice.rolls, position, steps };
  return { ...outcome, mismatches: mismatchesOf(trial, outcome) };
}

function playStep(
  rules: Rules,
  start: unknown,
  step: z.infer<typeof stepSchema>,
  dice: Dice,
): PlayedStep | { refused: SeatRefusal[] } {
  const dueSeats = rules.due(start).map((due) => due.seat);
  // The standing orders of seats that aren't due take effect before the turn is checked.
  const seats = Object.keys(step).sort((a, b) => Number(dueSeats.includes(a)) - Number(dueSeats.includes(b)));
  const submissions: Record<Seat, readonly OrderLine<unknown>[]> = Object.fromEntries(
    dueSeats.map((seat) => [seat, []]),
  );
  const refused: SeatRefusal[] = [];
  let before = start;
  for (const seat of seats) {
    if (!rules.seats.includes(seat)) {
      refused.push({ seat, reason: phrase('orders.no-such-seat', { word: seat, seats: rules.seats }) });
      continue;
    }
    const judged = judgeLines(rules, before, seat, numberLines(step[seat] ?? ''));
    refused.push(...judged.refusals.map((refusal) => ({ seat, ...refusal })));
    before = judged.position;
    if (dueSeats.includes(seat)) submissions[seat] = judged.turn;
  }
  if (refused.length > 0) return { refused };
  const resolution = dueSeats.length > 0 ? rules.resolve(before, submissions, dice) : { position: before, events: [] };
  return { before, resolution };
}

function mismatchesOf({ expect }: Case, actual: Omit<Ruling, 'mismatches'>): string[] {
  if (!expect) return [];
  const mismatches = subsetMismatches(expect.position ?? {}, actual.position, 'position');
  for (const [kind, expected] of Object.entries(expect.rolls ?? {})) {
    const thrown = actual.rolls.filter((roll) => roll.kind === kind).flatMap((roll) => roll.faces).length;
    if (thrown !== expected) mismatches.push(`rolls.${kind}: expected ${expected}, got ${thrown}`);
  }
  for (const { seat, line } of expect.refused ?? []) {
    const found = actual.refused.some((each) => each.seat === seat && (line === undefined || each.line === line));
    if (!found) mismatches.push(`refused: expected a refusal of ${seat}${line === undefined ? '' : `, line ${line}`}`);
  }
  if (!expect.refused?.length && actual.refused.length > 0)
    mismatches.push('refused: expected the orders to be accepted');
  return mismatches;
}
