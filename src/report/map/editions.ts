/** A game keeps its own copy of its scenario. Where that holds a drawing as it once shipped, today's takes its place. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { once } from '../../base/collections.ts';
import { sha256 } from '../../dice/protocol.ts';
import { shipped } from '../../files/package-root.ts';

const editionSchema = z.looseObject({ replaces: z.array(z.string()).default([]) });

const shippedDrawings = once(() => {
  const folder = shipped('config', 'scenarios');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('drawing.json'),
  );
  return files.map((file) => editionSchema.parse(JSON.parse(readFileSync(join(folder, file), 'utf8'))));
});

export function latestEditionOf(drawing: unknown): unknown {
  const hash = sha256(JSON.stringify(drawing ?? null));
  return shippedDrawings().find(({ replaces }) => replaces.includes(hash)) ?? drawing;
}
