/** The map and what stands on it, in one reader's words. */

import * as z from 'zod/mini';

const pointSchema = z.object({ x: z.number(), y: z.number() });
/** `size` is how many times larger than usual the labels near it are. */
const anchorSchema = z.extend(pointSchema, { size: z.optional(z.number()) });
const boxSchema = z.object({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() });

export const pictureSchema = z.object({
  svg: z.string(),
  width: z.number(),
  height: z.number(),
  /** The board goes round the world, and the picture's right side joins its left. */
  wraps: z.boolean(),
  anchors: z.record(z.string(), anchorSchema),
  legend: z.readonly(z.array(z.object({ svg: z.optional(z.string()), words: z.string() }))),
  views: z.readonly(z.array(z.object({ id: z.string(), title: z.string(), box: boxSchema }))),
});

const spaceSchema = z.object({
  name: z.string(),
  facts: z.array(z.string()),
  forces: z.array(z.object({ holder: z.string(), colour: z.optional(z.string()), units: z.string() })),
});

/** By space, and by box off the board. */
export const spacesSchema = z.record(z.string(), spaceSchema);

export type Point = z.infer<typeof pointSchema>;
export type Anchor = z.infer<typeof anchorSchema>;
export type Box = z.infer<typeof boxSchema>;
export type Picture = z.infer<typeof pictureSchema>;
export type Space = z.infer<typeof spaceSchema>;
export type Spaces = z.infer<typeof spacesSchema>;
