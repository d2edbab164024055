/** The members of `Rules` that follow from a game's verbs. */

import { once } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import type { Rules, Seat } from '../contract.ts';
import { readVerbFirst } from '../orders/reading.ts';
import type { AnyOrder, AnySituation } from '../orders/verbs.ts';
import { type HasStandingOrders, withStandingOrdersOf } from '../position/standing.ts';
import { attempt, refusalsOf, refuseWith } from '../refusal.ts';
import { vocabularyOfNames } from '../submission/ear.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { hasSecrets } from './defaults.ts';
import type { AnyGame } from './definition.ts';

type OrderRules = Rules<unknown, AnyOrder>;
type OrderMember = 'readLine' | 'vocabulary' | 'writeOrder' | 'restate' | 'classify' | 'check' | 'keepsSecret';

function situationIn(game: AnyGame, position: unknown, seat: Seat): AnySituation {
  return game.situation?.(position, seat) ?? ({ position, seat } as AnySituation);
}

export function orderDefaults(game: AnyGame): Pick<OrderRules, OrderMember> {
  const { verbs, names } = game;
  const vocabulary = once((): Vocabulary<string> => ({ ...vocabularyOfNames(names), verbs: verbs.lexicon }));
  return {
    readLine: (text) => readVerbFirst(text, vocabulary(), (verb, line) => verbs.get(verb).read(line as never)),
    vocabulary,
    writeOrder: (order, position, seat, language) =>
      verbs.write(order, language, names, situationIn(game, position, seat)),
    restate: (order, position, seat) => verbs.get(order.verb).restate(order, situationIn(game, position, seat), seat),
    classify: (position, seat, orders) => {
      const situation = situationIn(game, position, seat);
      const turn = game.due(position).some((due) => due.seat === seat && due.question) ? 'answer' : 'turn';
      return orders.map((order) => (verbs.isStanding(order, situation, seat) ? 'standing' : turn));
    },
    // The draft is the situation of a copy, so that each line can use up what the next may not have.
    check: (position, seat, lines) => {
      const draft = situationIn(game, structuredClone(position), seat) as never;
      return { refusals: refusalsOf(lines, ({ order, number }) => verbs.check(draft, order, number)), warnings: [] };
    },
    keepsSecret: () => hasSecrets(game),
  };
}

export function offerDefaults(game: AnyGame): Pick<OrderRules, 'offers' | 'arrows'> {
  const { verbs, names } = game;
  const seen = (view: unknown, seat: Seat): AnySituation =>
    situationIn(game, game.fromView?.(view, seat) ?? view, seat);
  const offers: OrderRules['offers'] = (view, drafting) =>
    verbs.offers({ ...drafting, situation: seen(view, drafting.seat) }, names);
  return {
    ...(verbs.hasOffers && { offers }),
    arrows: (view, seat, order) => verbs.get(order.verb).arrows?.(order, seen(view, seat), seat) ?? [],
  };
}

type StandingMember = 'stand' | 'standingOrders' | 'withoutStandingOrders' | 'view';

export function standingDefaults(game: AnyGame): Pick<OrderRules, StandingMember> {
  const { verbs, standingBook: book } = game;
  const viewOf = (position: unknown, audience: readonly Seat[]): unknown =>
    book ? withStandingOrdersOf(position as HasStandingOrders, audience) : position;
  const withoutStandingOrders = game.withoutStandingOrders ?? ((position: unknown) => viewOf(position, []));
  return {
    stand: (position, seat, line) =>
      attempt(() => {
        const situation = situationIn(game, position, seat);
        if (!verbs.isStanding(line.order, situation, seat)) refuseWith(phrase('orders.not-due'));
        const { stand, topics, clears } = verbs.get(line.order.verb);
        const changed = (stand?.(situation, line, seat) ?? position) as HasStandingOrders;
        if (book && clears) return book.clearedIn(changed, seat, (earlier) => clears(line.order, earlier));
        return book && topics ? book.keptIn(changed, seat, line) : changed;
      }),
    standingOrders: (position, seat) => (book && (position as HasStandingOrders).standing[seat]) ?? [],
    withoutStandingOrders,
    view: book ? viewOf : withoutStandingOrders,
  };
}
