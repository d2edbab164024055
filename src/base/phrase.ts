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

/** What a message asks of its phrase: the values that it always shows, those that it may, and those that are numbers. */
interface Asks {
  readonly needs: string;
  readonly takes: string;
  readonly counts: string;
}

/** By code. `scripts/message-types.js` fills it for the type check. Outside this project it is empty, and any code goes. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface Messages {}

type IsOpen = [keyof Messages] extends [never] ? true : false;
type Asked<C, Part extends keyof Asks> = C extends keyof Messages ? Extract<Messages[C], Asks>[Part] : never;

export type Code = IsOpen extends true ? string : keyof Messages;

/** The codes whose messages need no values. */
export type BareCode = { [C in Code]: [Asked<C, 'needs'>] extends [never] ? C : never }[Code];

export type ValuesFor<C extends Code> = IsOpen extends true
  ? Values
  : [Asked<C, 'needs' | 'takes'>] extends [never]
    ? Readonly<Record<string, never>>
    : { readonly [Name in Asked<C, 'needs'>]: Value } & { readonly [Name in Asked<C, 'takes'>]?: Value } & {
        readonly [Name in Asked<C, 'counts'>]?: number | null;
      };

/** The argument after a code, for any function that passes both on to `phrase`. */
export type WithValues<C extends Code> = [Asked<C, 'needs'>] extends [never]
  ? [values?: ValuesFor<C>]
  : [values: ValuesFor<C>];

export function phrase<C extends Code>(code: C, ...[values]: WithValues<C>): Phrase {
  return values ? { code, values: values as Values } : { code };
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
