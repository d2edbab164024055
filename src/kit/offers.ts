/** What a seat may order, as data that a page can turn into order text without knowing the game. */

import type { Phrase, Value } from '../base/phrase.ts';

/** One order with its blanks. `Label` is text once it has been worded for a reader. */
export interface Offer<Label = Value> {
  readonly title: Label;
  /** Offers with the same group stand together under it, as the uses of one card do. */
  readonly group?: Label;
  /** The line from left to right, which spaces join. The blanks are filled in this order. */
  readonly parts: readonly Part<Label>[];
  /** Its line lets others follow, as a card does. A page with no server is given those offers beforehand. */
  readonly opens?: boolean;
  /** Where it changes what only some verbs offer at the spaces, naming them saves working out the rest again. */
  readonly opensVerbs?: readonly string[];
  /** Whose offer it is. The kit fills it in. */
  readonly verb?: string;
  /** The kit sets it for a verb that gives only standing orders, which the page puts last. */
  readonly isStanding?: boolean;
}

export type Part<Label = Value> = string | Blank<Label>;

export type Blank<Label = Value> = { readonly prompt: Label } & (
  | { readonly pick: 'one'; readonly choices: readonly Choice<Label>[] }
  /** At least one. Their texts are joined by commas, in the order in which they were picked. */
  | { readonly pick: 'some'; readonly choices: readonly Choice<Label>[]; readonly most?: number }
  /** At least one unit in all, written "3 inf, 2 art". */
  | {
      readonly pick: 'counts';
      readonly items: readonly Item<Label>[];
      readonly budget?: number;
      /** Names where purchases wait, for a page that keeps its own count. Items with a price go in, and others come out. */
      readonly depot?: string;
    }
  | { readonly pick: 'number'; readonly least: number; readonly most: number }
);

export interface Choice<Label = Value> {
  /** What it adds to the line. It may be empty. */
  readonly text: string;
  readonly label: Label;
  /** The space that lights up for it. */
  readonly place?: string;
  /** Where not everything can go: the texts of those that can, out of the last `some` or `counts` before it. */
  readonly for?: readonly string[];
  /** Where only so many of those can. */
  readonly most?: number;
  /** In a blank of `one`: the parts that follow only this choice. */
  readonly next?: readonly Part<Label>[];
}

export interface Item<Label = Value> {
  readonly text: string;
  readonly label: Label;
  readonly most: number;
  /** Of each, against the blank's budget. */
  readonly price?: number;
  /** How many the draft leaves in the blank's depot. For a draft that is ahead, `most` may suppose that more are bought. */
  readonly waiting?: number;
}

export interface Offers {
  /** What belongs to no space: a purchase, a card, a vote, an answer. With `verbs`, only theirs are wanted. */
  listed(verbs?: readonly string[]): readonly Offer[];
  /** What a tap on a space offers. */
  at(place: string, verbs?: readonly string[]): readonly Offer[];
}

export function pickOne(prompt: Phrase, choices: readonly Choice[]): Blank {
  return { pick: 'one', prompt, choices };
}

export function pickSome(prompt: Phrase, choices: readonly Choice[], most?: number): Blank {
  return { pick: 'some', prompt, choices, most };
}

export function pickCounts(prompt: Phrase, items: readonly Item[], budget?: number, depot?: string): Blank {
  return { pick: 'counts', prompt, items, budget, depot };
}

export function pickNumber(prompt: Phrase, least: number, most: number): Blank {
  return { pick: 'number', prompt, least, most };
}

/** The parts less every choice that leads to no line, or nothing if none is left. So no verb has to look ahead. */
export function withoutDeadEnds<Label>(parts: readonly Part<Label>[]): Part<Label>[] | undefined {
  const [part, ...rest] = parts;
  if (part === undefined) return [];
  const later = withoutDeadEnds(rest);
  const own = later && (typeof part === 'string' ? part : narrowed(part, later));
  return later && own !== undefined ? [own, ...later] : undefined;
}

function narrowed<Label>(blank: Blank<Label>, later: readonly Part<Label>[]): Blank<Label> | undefined {
  if (blank.pick === 'number') return blank.least <= blank.most ? blank : undefined;
  if (blank.pick === 'counts') {
    const { budget = Infinity } = blank;
    const items = blank.items.filter(({ text, most, price = 0 }) => most > 0 && price <= budget && hasUse(text, later));
    return items.length > 0 ? { ...blank, items } : undefined;
  }
  const choices = blank.choices.flatMap((choice) => {
    if (choice.for?.length === 0 || (blank.pick === 'some' && !hasUse(choice.text, later))) return [];
    const next = choice.next && withoutDeadEnds(choice.next);
    return choice.next && !next ? [] : [{ ...choice, next }];
  });
  return choices.length > 0 ? { ...blank, choices } : undefined;
}

/** Whether something that is picked can go to any choice of the next blank. */
function hasUse(text: string, later: readonly Part<unknown>[]): boolean {
  const blank = later.find((part) => typeof part !== 'string');
  return blank?.pick !== 'one' || blank.choices.some((choice) => choice.for?.includes(text) ?? true);
}
