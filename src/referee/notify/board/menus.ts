/** A seat's offers, in its reader's words. */

import { idsOf, rankedBy } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import type { Menu } from '../../../browser/protocol/offers.ts';
import type { Rules, Seat } from '../../../kit/contract.ts';
import type { Choice, Offer, Offers, Part } from '../../../kit/offers.ts';
import { type Judged, judgeTyped } from '../../../kit/submission/judge.ts';
import type { Voice } from '../../../wording/voice.ts';

/** Leaving a refused line out may get a later one refused. */
const MOST_SIFTINGS = 4;

export const NO_OFFERS: Offers = { listed: () => [], at: () => [] };

/** The lines judged without those that are refused, so that one slip takes away neither the offers nor the odds. */
export function lawfulPart(rules: Rules, position: unknown, seat: Seat, lines: readonly Line[]): Judged {
  let left = lines;
  for (let sifting = 0; sifting < MOST_SIFTINGS; sifting += 1) {
    const judged = judgeTyped(rules, position, seat, left);
    const refused = new Set(judged.refusals.flatMap(({ line }) => line ?? []));
    if (refused.size === 0) return judged;
    left = left.filter(({ number }) => !refused.has(number));
  }
  return judgeTyped(rules, position, seat, []);
}

export function offersAfter(rules: Rules, judged: Judged, seat: Seat, { language }: Voice, isAhead = false): Offers {
  const { position, turn: draft } = judged;
  const due = rules.due(position).find((each) => each.seat === seat);
  return rules.offers?.(rules.view(position, [seat]), { seat, due, draft, language, isAhead }) ?? NO_OFFERS;
}

export function menuOf(
  { board }: Rules,
  offers: Offers,
  voice: Voice,
  places: readonly string[] = idsOf(board.spaces),
  verbs?: readonly string[],
): Menu {
  const worded = (some: readonly Offer[]): Offer<string>[] =>
    rankedBy(some, ({ isStanding }) => (isStanding ? 0 : 1)).map((offer) => wordOffer(offer, voice));
  const atEach = places.map((id) => [id, worded(offers.at(id, verbs))] as const);
  return { listed: worded(offers.listed(verbs)), at: Object.fromEntries(atEach.filter(([, some]) => some.length > 0)) };
}

function wordOffer({ title, group, parts, ...flags }: Offer, voice: Voice): Offer<string> {
  const heading = group === undefined ? undefined : voice.say(group);
  return { title: voice.say(title), group: heading, parts: wordParts(parts, voice), ...flags };
}

function wordParts(parts: readonly Part[], voice: Voice): Part<string>[] {
  const wordChoice = (choice: Choice): Choice<string> => {
    return { ...choice, label: voice.say(choice.label), next: choice.next && wordParts(choice.next, voice) };
  };
  return parts.map((part) => {
    if (typeof part === 'string') return part;
    const prompt = voice.say(part.prompt);
    if (part.pick === 'number') return { ...part, prompt };
    if (part.pick !== 'counts') return { ...part, prompt, choices: part.choices.map(wordChoice) };
    return { ...part, prompt, items: part.items.map((item) => ({ ...item, label: voice.say(item.label) })) };
  });
}
