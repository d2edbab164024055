/** Two declarations of war each bring a menu. An offer that stands in both is shown once, with the goals of both. */

import { distinct, groupBy } from '../../base/collections.ts';
import type { Choice, Offer, Part } from '../../kit/offers.ts';

/** Takes the offers that each menu has in one place. */
export function joined(menus: readonly (readonly Offer<string>[])[]): Offer<string>[] {
  const likes = groupBy(menus.flatMap(withKeys), ({ key }) => key);
  return [...likes.values()].map(([{ offer }, ...others]) => ({
    ...offer,
    parts: others.reduce((parts, other) => joinedParts(parts, other.offer.parts), offer.parts),
  }));
}

/** A menu may have several offers of one form, as for two armies. The nth of one menu is the nth of another. */
function withKeys(offers: readonly Offer<string>[]): { key: string; offer: Offer<string> }[] {
  const forms = offers.map(({ title, group, parts }) => JSON.stringify([title, group, formOf(parts)]));
  const rankOf = (index: number): number => forms.slice(0, index).filter((form) => form === forms[index]).length;
  return offers.map((offer, index) => ({ key: `${forms[index]} ${rankOf(index)}`, offer }));
}

function formOf(parts: readonly Part<string>[]): string {
  return parts.map((part) => (typeof part === 'string' ? part : part.pick)).join(' ');
}

/** Both are of one form. */
function joinedParts(parts: readonly Part<string>[], others: readonly Part<string>[]): Part<string>[] {
  return parts.map((part, index) => {
    const other = others[index];
    if (typeof part !== 'object' || typeof other !== 'object') return part;
    if (part.pick === 'counts' && other.pick === 'counts') {
      const more = other.items.filter(({ text }) => !part.items.some((item) => item.text === text));
      return { ...part, items: [...part.items, ...more] };
    }
    return part.pick === 'one' && other.pick === 'one'
      ? { ...part, choices: joinedChoices(part.choices, other.choices) }
      : part;
  });
}

function joinedChoices(choices: readonly Choice<string>[], others: readonly Choice<string>[]): Choice<string>[] {
  const likes = groupBy([...choices, ...others], ({ text, label, next = [] }) => `${text} ${label} ${formOf(next)}`);
  return [...likes.values()].map(([choice, other = choice]) => ({
    ...choice,
    for: choice.for && other.for && distinct([...choice.for, ...other.for]),
    next: choice.next && joinedParts(choice.next, other.next ?? []),
  }));
}
