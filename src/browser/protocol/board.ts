/** What a member's page is given. All of it is cut from that member's own view, and worded already. */

import * as z from 'zod/mini';
import { pictureSchema, spacesSchema } from './map.ts';
import { menuBookSchema } from './offers.ts';
import { WORDS } from './words.ts';

const texts = z.array(z.string());

const seatSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Only a seat that is due has one. */
  task: z.optional(z.string()),
  /** Its orders that are in for this turn. */
  sent: texts,
  /** The spaces that its forces stand in. */
  posts: texts,
  /** Where it is asked a question: the spaces that this is about, at which the map opens. */
  focus: z.optional(texts),
});

export const boardSchema = z.object({
  game: z.string(),
  /** Tells this member's drafts from any other's in the same browser. */
  owner: z.string(),
  turn: z.int(),
  /** Changes whenever the rest may have. */
  stamp: z.string(),
  title: z.string(),
  /** Who is awaited and by when, or how the game ended. */
  state: texts,
  takesOrders: z.boolean(),
  seats: z.array(seatSchema),
  /** A message that waits for `confirm`. */
  held: z.optional(z.string()),
  spaces: spacesSchema,
  /** The weightiest items of the report. */
  news: texts,
  help: texts,
  /** Missing where the game has no map. */
  picture: z.optional(pictureSchema),
  /** HTML from the report's own templates, which escape all that people typed. */
  report: z.string(),
});

export type Board = z.infer<typeof boardSchema>;
export type BoardSeat = z.infer<typeof seatSchema>;

const wordsSchema = z.record(z.enum(WORDS), z.string());

/** Stands in the served page, which is the same for everyone. Only the post office's holds a ticket. */
export const onlineSchema = z.object({
  words: wordsSchema,
  /** Where requests go. */
  address: z.string(),
  ticket: z.optional(z.string()),
  links: z.array(z.object({ label: z.string(), address: z.string() })),
});

/** Stands in the offline file. */
export const offlineSchema = z.object({
  words: wordsSchema,
  board: boardSchema,
  /** By seat. */
  books: z.record(z.string(), menuBookSchema),
  mail: z.object({ to: z.string(), ticket: z.string(), needsPassword: z.boolean() }),
});

export type Online = z.infer<typeof onlineSchema>;
export type Offline = z.infer<typeof offlineSchema>;
