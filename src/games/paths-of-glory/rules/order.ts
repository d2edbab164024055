import type { OrderLine, OrderOf, Route } from '../../../kit/index.ts';
import type { QuestionKind } from '../position/action.ts';
import { type Counter, isReduced, type Mode, reduced, unitId } from '../world/pieces.ts';

/** One unit as an order names it: `2 gec` is two of these. */
export interface UnitRef {
  readonly unit: string;
  readonly reduced: boolean;
  readonly from?: string;
}

export type Units = readonly UnitRef[];
type Spaces = readonly string[];

/** The `goal` of `advance to farthest`. */
export const FARTHEST = 'farthest';

export type PeaceMove = 'offer' | 'accept' | 'refuse';

interface Commented {
  /** The line's `#` comment. */
  readonly comment?: string;
}

/** An order about a combat. `place` is the defending space, where it names one. */
export type Choice = (Commented & { readonly place?: string }) &
  (
    | { readonly verb: 'use'; readonly cards: readonly string[] }
    | { readonly verb: 'evade'; readonly isDeclined: boolean }
    | { readonly verb: 'losses' | 'hold'; readonly units: Units }
    | { readonly verb: 'retreat'; readonly units: Units; readonly path: Route }
    | { readonly verb: 'advance'; readonly units: Units; readonly goal?: string; readonly habit?: 'always' | 'none' }
  );

type Deed =
  | { readonly verb: 'play'; readonly card?: string; readonly mode: Mode }
  | { readonly verb: 'pass' | 'clear' }
  | { readonly verb: 'move'; readonly units: Units; readonly path: Route }
  | { readonly verb: 'entrench' | 'restore' | 'reduce' | 'remove'; readonly units: Units }
  | { readonly verb: 'attack' | 'flank'; readonly target: string; readonly from: Spaces; readonly units: Units }
  | { readonly verb: 'activate'; readonly spaces: Spaces }
  | { readonly verb: 'redeploy'; readonly units: Units; readonly to: string }
  | { readonly verb: 'place'; readonly units: Units; readonly isTrench?: true; readonly to: string }
  | { readonly verb: 'rebuild'; readonly units: Units; readonly to?: string }
  | { readonly verb: 'discard'; readonly cards: readonly string[] }
  | { readonly verb: 'peace'; readonly move: PeaceMove };

export type Order = Choice | (Commented & Deed);
export type VerbName = Order['verb'];
export type Ordered<Name extends VerbName> = OrderOf<Order, Name>;
export type Lines = readonly OrderLine<Order>[];

export const CHOICE_VERBS = ['evade', 'use', 'losses', 'hold', 'retreat', 'advance'] as const;

/** The verbs that settle each choice in a combat. */
export const ANSWER_VERBS: Readonly<Partial<Record<QuestionKind, readonly VerbName[]>>> = {
  evade: ['evade'],
  cards: ['use'],
  losses: ['losses'],
  retreat: ['hold', 'retreat'],
  advance: ['advance'],
};

export function hasVerb<Name extends VerbName>(order: Order, ...verbs: readonly Name[]): order is Ordered<Name> {
  return (verbs as readonly VerbName[]).includes(order.verb);
}

export function isChoice(order: Order): order is Choice {
  return hasVerb(order, ...CHOICE_VERBS);
}

export function linesOf(lines: Lines, ...verbs: readonly VerbName[]): Lines {
  return lines.filter(({ order }) => hasVerb(order, ...verbs));
}

/** For each order, the attack that it stands under, if it is a choice that does. */
export function attacksAbove(orders: readonly Order[]): (Ordered<'attack'> | undefined)[] {
  let attack: Ordered<'attack'> | undefined;
  let isUnder = false;
  return orders.map((order) => {
    if (hasVerb(order, 'attack', 'flank')) attack = order;
    if (!isChoice(order)) {
      isUnder = order === attack || (isUnder && order.verb === 'clear');
      return undefined;
    }
    // Such an advance can't be a standing order, so it can only mean the last attack.
    const needsAttack = order.verb === 'advance' && !order.habit;
    return isUnder || needsAttack ? attack : undefined;
  });
}

export function cardsNamedBy(choice: Choice): readonly string[] {
  return choice.verb === 'use' ? choice.cards : [];
}

export function counterOf(ref: UnitRef): Counter {
  return ref.reduced ? reduced(ref.unit) : ref.unit;
}

export function refTo(counter: Counter, from?: string): UnitRef {
  return { unit: unitId(counter), reduced: isReduced(counter), from };
}
