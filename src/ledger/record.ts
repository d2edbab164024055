/** The public record: the ledger less what is still withheld, and a summary that follows from it. */

import { z } from 'zod';
import { mapValues } from '../base/collections.ts';
import type { Roll } from '../dice/dice.ts';
import { commitmentTo } from '../dice/protocol.ts';
import { luckByRoller, rollerLuckSchema } from '../dice/statistics.ts';
import type { Scenario } from '../kit/contract.ts';
import { actSchema, moderatorActs } from './acts.ts';
import { type Entry, type EntryOf, GENESIS, type Part } from './chain.ts';
import { ENTRY_FIELDS, type EntryType, hashSchema, rollSchema } from './entries.ts';

const partSchema = z.strictObject({
  hash: hashSchema,
  never: z.boolean(),
  salt: hashSchema.optional(),
  value: z.unknown().optional(),
});
const envelope = {
  seq: z.int(),
  prev: hashSchema,
  at: z.iso.datetime({ offset: true }),
  opens: z.array(z.strictObject({ seq: z.int(), part: z.string() })),
  parts: z.record(z.string(), partSchema),
  hash: hashSchema,
};
const kinds = Object.entries(ENTRY_FIELDS).map(([type, fields]) =>
  z.strictObject({ ...envelope, type: z.literal(type), fields }),
);
// The compiler can't follow a union that is built in a loop; it is built from the same table as `Entry`.
const entrySchema = z.discriminatedUnion('type', kinds as [(typeof kinds)[number]]) as unknown as z.ZodType<Entry>;

const resolutionSchema = z.strictObject({
  n: z.int(),
  commitment: hashSchema,
  secret: hashSchema,
  orders: z.record(z.string(), hashSchema),
  beacon: z.union([hashSchema, z.literal('')]),
  seed: hashSchema,
  rolls: z.array(rollSchema).readonly(),
  void: z.literal(true).optional(),
});
export type ResolutionRecord = z.infer<typeof resolutionSchema>;

/** Format 2 adds the `revision` entry and the auction. A record with neither stays in format 1, which every release reads. */
export const LATEST_FORMAT = 2;

export const auditRecordSchema = z.strictObject({
  format: z.literal([1, LATEST_FORMAT]),
  game: z.string(),
  head: hashSchema,
  /** Empty until the game ends. There is more than one where the ledger has a `rekey`. */
  gameSecrets: z.array(hashSchema),
  resolutions: z.array(resolutionSchema),
  luck: z.array(rollerLuckSchema),
  moderation: z.array(actSchema),
  ledger: z.array(entrySchema).readonly(),
  scenario: z.record(z.string(), z.unknown()).readonly(),
});
export type AuditRecord = z.infer<typeof auditRecordSchema>;

export const hiddenRollsSchema = z.array(z.strictObject({ index: z.int().nonnegative(), roll: rollSchema }));

/** `entries` may hold every salt and value: those that the ledger hasn't opened are left out. */
export function publicRecord(entries: readonly Entry[], scenario: Scenario): AuditRecord {
  const isOpen = openness(entries);
  const ledger = entries.map((entry) => withheld(entry, isOpen));
  const voided = new Set(entriesOf(ledger, 'rollback').flatMap((entry) => entry.fields.voided));
  const resolutions = entriesOf(ledger, 'resolution');
  const standing = resolutions.filter(({ fields }) => !voided.has(fields.n));
  return {
    format: ledger.some(needsFormat2) ? 2 : 1,
    game: entriesOf(ledger, 'created')[0]?.fields.game ?? '',
    head: ledger.at(-1)?.hash ?? GENESIS,
    gameSecrets: entriesOf(ledger, 'ended').at(-1)?.fields.gameSecrets ?? [],
    resolutions: resolutions.filter(isListed).map((entry) => summaryOf(entry, voided.has(entry.fields.n))),
    luck: luckByRoller(standing.flatMap(({ fields }) => fields.rolls.map((roll) => ({ ...roll, n: fields.n })))),
    moderation: moderatorActs(ledger),
    ledger,
    scenario,
  };
}

function needsFormat2({ type, fields }: Entry): boolean {
  return type === 'revision' || (type === 'created' && fields.auction !== undefined);
}

export function entriesOf<Type extends EntryType>(ledger: readonly Entry[], type: Type): EntryOf<Type>[] {
  return ledger.filter((entry) => entry.type === type) as EntryOf<Type>[];
}

export type Openness = (entry: Entry, part: string) => boolean;

/** Tells which parts some entry has opened. */
export function openness(ledger: readonly Entry[]): Openness {
  const opened = new Set(ledger.flatMap((entry) => entry.opens.map(({ seq, part }) => `${seq}/${part}`)));
  const lastEnd = entriesOf(ledger, 'ended').at(-1)?.seq ?? 0;
  return ({ seq, parts }, part) => !parts[part]?.never && (seq <= lastEnd || opened.has(`${seq}/${part}`));
}

function withheld(entry: Entry, isOpen: Openness): Entry {
  const sealed = ({ hash, never }: Part): Part => ({ hash, never });
  return { ...entry, parts: mapValues(entry.parts, (part, name) => (isOpen(entry, name) ? part : sealed(part))) };
}

function isListed({ fields, parts }: EntryOf<'resolution'>): boolean {
  return fields.n > 0 || fields.rolls.length > 0 || parts.hiddenRolls !== undefined;
}

function summaryOf(entry: EntryOf<'resolution'>, isVoid: boolean): ResolutionRecord {
  const { n, secret, orders, beacon, seed } = entry.fields;
  const commitment = commitmentTo(secret);
  const summary = { n, commitment, secret, orders, beacon: beacon?.randomness ?? '', seed, rolls: openRolls(entry) };
  return isVoid ? { ...summary, void: true } : summary;
}

/** A resolution's rolls in the order thrown, with the hidden ones once they are open. */
export function openRolls({ fields, parts }: EntryOf<'resolution'>): Roll[] {
  const rolls = [...fields.rolls];
  for (const { index, roll } of hiddenRollsSchema.parse(parts.hiddenRolls?.value ?? [])) rolls.splice(index, 0, roll);
  return rolls;
}
