/** What the page asks of the referee, and the answers. Every request is a POST, so that no link can make one. */

import * as z from 'zod/mini';
import { boardSchema } from './board.ts';

const short = z.string().check(z.maxLength(200));
const texts = z.array(z.string());

const callerSchema = z.object({ ticket: short, password: z.optional(short) });
/** `known` is the stamp of the board that the page has. */
export const openingSchema = z.extend(callerSchema, { known: z.optional(short) });
/** `turn` is the one that the page shows. */
export const draftSchema = z.extend(callerSchema, { turn: z.int(), seat: z.optional(short), text: z.string() });
/** A message counts once, however often its `id` comes. */
export const sendingSchema = z.extend(draftSchema, { id: short });

export type Caller = z.infer<typeof callerSchema>;
export type DraftRequest = z.infer<typeof draftSchema>;
export type Sending = z.infer<typeof sendingSchema>;

export const openedSchema = z.object({
  /** Missing where the page has it already. */
  board: z.optional(boardSchema),
  /** The ticket is for an earlier turn, and gives no orders in this one. */
  isOutdated: z.boolean(),
});

const checkedLineSchema = z.object({
  number: z.int(),
  text: z.string(),
  is: z.enum(['lawful', 'warned', 'doubted', 'refused', 'other']),
  /** How it was understood, or why not. */
  notes: texts,
});

export const checkSchema = z.object({
  lines: z.array(checkedLineSchema),
  /** Of the orders as a whole. */
  faults: texts,
  warnings: texts,
  ways: z.array(z.readonly(texts)),
  forecasts: z.array(
    z.object({ title: z.string(), notes: texts, place: z.optional(z.string()), win: z.optional(z.string()) }),
  ),
});

export const receiptSchema = z.object({
  /** Whether it was carried out, or kept for `confirm`. */
  isTaken: z.boolean(),
  /** The referee's answer as HTML, where the page may show it. It goes by mail in any case. */
  answer: z.optional(z.string()),
  /** For the turn that the message has led to. */
  ticket: z.optional(z.string()),
});

export const refusalSchema = z.object({
  why: z.enum(['ticket', 'password', 'closed', 'moved', 'busy', 'request']),
  message: z.string(),
});

export type Opened = z.infer<typeof openedSchema>;
export type Check = z.infer<typeof checkSchema>;
export type CheckedLine = z.infer<typeof checkedLineSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
export type Refusal = z.infer<typeof refusalSchema>;
