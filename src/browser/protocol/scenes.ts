/** A public game's map after each turn. A turn changes little, so its file holds only how it differs from the first. */

import * as z from 'zod/mini';
import { pictureSchema, spacesSchema } from './map.ts';
import { MAP_WORDS } from './words.ts';

export const sceneSchema = z.object({ picture: pictureSchema, spaces: spacesSchema });
export type Scene = z.infer<typeof sceneSchema>;

/** The board as it stands, for the desk. */
export const deskSceneSchema = z.extend(sceneSchema, { words: z.record(z.enum(MAP_WORDS), z.string()) });
export type DeskScene = z.infer<typeof deskSceneSchema>;

/** The first turn's scene as JSON, with the words of the map's buttons. */
export const baseSchema = z.object({ words: z.record(z.enum(MAP_WORDS), z.string()), scene: z.string() });
export type Base = z.infer<typeof baseSchema>;

/** New text, and runs of the base's text as their start and end. */
export const patchSchema = z.array(z.union([z.string(), z.tuple([z.int(), z.int()])]));
export type Patch = z.infer<typeof patchSchema>;

/** An element of the picture, a part of a path, or a space's entry. */
const PIECES = /(?=<|M-?\d)|(?<=\},)/;
/** A shorter piece is not worth a run of its own. */
const SHORTEST_RUN = 14;

export function patchFor(base: string, wanted: string): Patch {
  const starts = new Map<string, number>();
  let offset = 0;
  for (const piece of base.split(PIECES)) {
    if (piece.length >= SHORTEST_RUN && !starts.has(piece)) starts.set(piece, offset);
    offset += piece.length;
  }
  const patch: Patch = [];
  for (const piece of wanted.split(PIECES)) {
    const [last, start] = [patch.at(-1), starts.get(piece)];
    if (Array.isArray(last) && base.startsWith(piece, last[1])) last[1] += piece.length;
    else if (start !== undefined) patch.push([start, start + piece.length]);
    else if (typeof last === 'string') patch[patch.length - 1] = last + piece;
    else patch.push(piece);
  }
  return patch;
}

export function patched(base: string, patch: Patch): string {
  return patch.map((part) => (typeof part === 'string' ? part : base.slice(...part))).join('');
}
