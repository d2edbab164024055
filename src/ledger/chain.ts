/** The hash chain. An entry's hash covers only a salted hash of each withheld part, so opening one changes nothing. */

import { randomBytes } from 'node:crypto';
import canonicalize from 'canonicalize';
import { mapValues } from '../base/collections.ts';
import { sha256 } from '../dice/protocol.ts';
import type { EntryType, FieldsOf } from './entries.ts';

export const GENESIS = '0'.repeat(64);

export interface Part {
  readonly hash: string;
  /** An address or private press: not even the game's end opens it. */
  readonly never: boolean;
  /** With `value`, missing from an export while the part is withheld. */
  readonly salt?: string;
  readonly value?: unknown;
}

export interface PartRef {
  readonly seq: number;
  readonly part: string;
}

export interface EntryOf<Type extends EntryType> {
  readonly seq: number;
  readonly prev: string;
  /** ISO 8601. */
  readonly at: string;
  readonly type: Type;
  readonly fields: FieldsOf<Type>;
  /** The parts that are public from this entry on: its own, or earlier entries'. */
  readonly opens: readonly PartRef[];
  readonly parts: Readonly<Record<string, Part>>;
  readonly hash: string;
}

export type Entry = { [Type in EntryType]: EntryOf<Type> }[EntryType];

export interface NewEntry<Type extends EntryType = EntryType> {
  readonly type: Type;
  readonly fields: FieldsOf<Type>;
  readonly parts?: Readonly<Record<string, { readonly value: unknown; readonly opens: 'now' | 'later' | 'never' }>>;
  /** Earlier parts that this entry opens. */
  readonly opens?: readonly PartRef[];
}

/** The SHA-256 of a value's canonical JSON (RFC 8785). */
export function hashJson(value: unknown): string {
  return sha256(canonicalize(value) ?? 'null');
}

export function partHash(salt: string, value: unknown): string {
  return hashJson({ salt, value });
}

export function entryHash({ seq, prev, at, type, fields, opens, parts }: Omit<EntryOf<EntryType>, 'hash'>): string {
  const sealed = mapValues(parts, ({ hash, never }) => ({ hash, never }));
  return hashJson({ seq, prev, at, type, fields, opens, parts: sealed });
}

export function chainEntry<Type extends EntryType>(
  head: { readonly seq: number; readonly hash: string },
  at: string,
  fresh: NewEntry<Type>,
): EntryOf<Type> {
  const seq = head.seq + 1;
  const parts: Record<string, Part> = {};
  const opens = [...(fresh.opens ?? [])];
  for (const [name, part] of Object.entries(fresh.parts ?? {})) {
    const salt = randomBytes(32).toString('hex');
    parts[name] = { hash: partHash(salt, part.value), never: part.opens === 'never', salt, value: part.value };
    if (part.opens === 'now') opens.push({ seq, part: name });
  }
  const entry = { seq, prev: head.hash, at, type: fresh.type, fields: fresh.fields, opens, parts };
  return { ...entry, hash: entryHash(entry) };
}

/** Nothing while the part is withheld. */
export function linesOf(submission: Entry | undefined): readonly string[] | undefined {
  return submission?.parts.lines?.value as readonly string[] | undefined;
}

/** Nothing while the part is withheld. */
export function lineOf(standing: EntryOf<'standing'>): string | undefined {
  return standing.parts.line?.value as string | undefined;
}

/** Whether this very entry opens a part: its own, unless `seq` says whose. */
export function opens(entry: Pick<Entry, 'seq' | 'opens'>, part: string, seq = entry.seq): boolean {
  return entry.opens.some((ref) => ref.seq === seq && ref.part === part);
}
