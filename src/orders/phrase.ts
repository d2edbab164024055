/** The core has no wording. It speaks in phrases: a code and its values, which a catalogue turns into a sentence. */

export const LANGUAGES = ['en', 'ru', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Phrase {
  /** `catalogue.key`: the key in `templates/messages/<language>/<catalogue>.yaml`. */
  readonly code: string;
  readonly values?: Values;
}

/** Something with a name in each language. `kind` is a key of the rule set's `names`. */
export interface Named {
  readonly kind: string;
  readonly id: string;
}

/** Counts by unit id, worded as "3 infantry, 1 artillery". */
export interface Counted {
  readonly units: Readonly<Record<string, number>>;
}

/** An ISO 8601 instant, worded in the reader's time zone. */
export interface Moment {
  readonly instant: string;
}

/** A plain string is shown as it is, and never read as markup: use it for ids, hashes and what a player typed. */
export type Value = string | number | boolean | null | Named | Counted | Moment | Phrase | readonly Value[];
export type Values = Readonly<Record<string, Value | undefined>>;

export type Result<T, E = Phrase> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: E };

export function phrase(code: string, values?: Values): Phrase {
  return values ? { code, values } : { code };
}

export function named(kind: string, id: string): Named {
  return { kind, id };
}

export function counted(units: Readonly<Partial<Record<string, number>>>): Counted {
  const present: Record<string, number> = {};
  for (const [unit, count] of Object.entries(units)) {
    if (count) present[unit] = count;
  }
  return { units: present };
}

export function moment(instant: string): Moment {
  return { instant };
}

export function success<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function failure<E>(error: E): Result<never, E> {
  return { ok: false, error };
}
