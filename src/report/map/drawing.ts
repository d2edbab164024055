/** A scenario's optional `drawing` file, which refines the map that its board gives. docs/maps.md has the format. */

import { z } from 'zod';
import type { Board } from '../../kit/views.ts';
import { latestEditionOf } from './editions.ts';
import { TERMS } from './terms.ts';

const longitude = z.number().min(-180).max(180);
const latitude = z.number().min(-85).max(85);
const lonlat = z.tuple([longitude, latitude]);
const text = z.string().min(1).max(80);
const inEachLanguage = z.strictObject({ en: text, ru: text, ko: text });

const viewSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]{1,40}$/, 'a view’s id is made of small Latin letters, digits and hyphens'),
  title: inEachLanguage,
  bounds: z
    .tuple([longitude, latitude, longitude, latitude])
    .refine(([, south, , north]) => north - south >= 0.5, 'give west, south, east and north'),
  overview: z.boolean().default(false),
  site: z.boolean().default(true),
});

const spaceSchema = z.strictObject({
  points: z.array(lonlat).default([]),
  label: lonlat.optional(),
  islet: z.number().min(0.1).max(5).optional(),
  echoes: z.array(lonlat).default([]),
  short: inEachLanguage.partial().optional(),
});

const holderSchema = z.strictObject({
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'a colour looks like #3a7bd5')
    .optional(),
  minor: z.boolean().optional(),
  tag: inEachLanguage.partial().optional(),
});

export const drawingSchema = z.strictObject({
  replaces: z.array(z.string()).default([]),
  views: z
    .array(viewSchema)
    .refine((views) => new Set(views.map(({ id }) => id)).size === views.length, 'two views have the same id')
    .default([]),
  holders: z.record(z.string(), holderSchema).default({}),
  terms: z.partialRecord(z.enum(TERMS), inEachLanguage).default({}),
  frontiers: z.boolean().default(false),
  spaces: z.record(z.string(), spaceSchema).default({}),
  blankLand: z.array(lonlat).default([]),
  blankSea: z.array(lonlat).default([]),
});

export type Drawing = z.output<typeof drawingSchema>;
export type LonLat = readonly [longitude: number, latitude: number];
export type Bounds = readonly [west: number, south: number, east: number, north: number];

const MOST_UNKNOWN_SHARE = 0.2;

/** A moderator's board inherits the shipped drawing, whose geography is of no use in another world. */
export function isForAnotherBoard(drawing: Drawing, board: Board): boolean {
  const known = new Set(board.spaces.map(({ id }) => id));
  const named = Object.keys(drawing.spaces);
  return named.filter((id) => !known.has(id)).length > named.length * MOST_UNKNOWN_SHARE;
}

/** As much of a drawing as suits the board. A faulty one never stops a report: `checkDrawing` names its faults. */
export function usableDrawing(input: unknown, board: Board): Drawing {
  const drawing = drawingSchema.safeParse(latestEditionOf(input)).data ?? drawingSchema.parse({});
  return isForAnotherBoard(drawing, board) ? drawingSchema.parse({ holders: drawing.holders }) : drawing;
}
