import { z } from 'zod';
import { Dice, type Stream, streamName } from './dice.ts';

export const diceScriptSchema = z.array(
  z
    .strictObject({
      kind: z.string().optional(),
      place: z.string().optional(),
      by: z.string().optional(),
      faces: z.array(z.int()).optional(),
      always: z.int().optional(),
    })
    .refine((entry) => entry.faces !== undefined || entry.always !== undefined, 'give "faces" or "always"'),
);
type DiceScript = z.infer<typeof diceScriptSchema>;

export class ScriptError extends Error {}

/** Dice for a case: each comes from the first entry that matches it and has a face left. */
export function scriptedDice(script: DiceScript): Dice {
  const entries = script.map((entry) => ({ ...entry, faces: [...(entry.faces ?? [])] }));
  return new Dice((stream) => {
    const entry = entries.find((each) => matches(each, stream) && (each.faces.length > 0 || each.always !== undefined));
    const face = entry?.faces.shift() ?? entry?.always;
    const { min } = stream;
    const max = min + stream.sides - 1;
    const die = `the die ${streamName(stream)}`;
    if (face === undefined) throw new ScriptError(`no entry supplies ${die}; add one, such as { always: ${min} }`);
    if (face < min || face > max) throw new ScriptError(`${die} shows ${min} to ${max}, so it can't be ${face}`);
    return face;
  });
}

function matches(entry: DiceScript[number], stream: Stream): boolean {
  return (['kind', 'place', 'by'] as const).every((key) => entry[key] === undefined || entry[key] === stream[key]);
}
