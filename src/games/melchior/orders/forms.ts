/** The forms that several verbs share. */

import { holderName, named, phrase, placeName } from '../../../kit/index.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import { DIPLOMACY, offerWhole, pickOrder } from './offering.ts';
import { OBJECT } from './reading/cursor.ts';
import type { Role } from './reading/terms.ts';
import type { Verb } from './vocabulary.ts';
import { type ByLanguage, marked, sentence, writePlace } from './writing.ts';

/** A war changes where forces may go, and nothing that is raised or built. */
export const OPENS_WAR = { opens: true, opensVerbs: ['move', 'sail', 'raid', 'war'] } as const;

const A_PLACE = phrase('orders.a-place');

/** The roles of the other party to a war or a peace. */
export const PARTY: readonly Role[] = [...OBJECT, 'with'];

type Form<Name extends Order['verb']> = Pick<Verb<Name>, 'read' | 'write' | 'restate' | 'offer' | 'offerAt'>;

/** An order that names only a nation. */
export function aboutNation(verb: OrderWith<'war'>['verb'], lead: ByLanguage, roles = OBJECT): Form<'war'> {
  return {
    read: (line) => ({ verb, nation: line.takeOne('nation', roles) }),
    write: ({ nation }, out) => sentence(out, out.name('holder', nation), lead),
    restate: ({ nation }) => phrase(`melchior.said-${verb}`, { nation: holderName(nation) }),
    offer(turn) {
      const orders = turn.situation.world.states.map((nation) => ({ verb, nation }));
      const parts = [pickOrder(turn, orders, ({ nation }) => holderName(nation))];
      // A war opens the enemy's lands to a move.
      return [{ title: phrase(`melchior.tap-${verb}`), group: DIPLOMACY, parts, ...(verb === 'war' && OPENS_WAR) }];
    },
  };
}

export function aboutPlace(verb: OrderWith<'raze'>['verb'], lead?: ByLanguage): Form<'raze'> {
  return {
    read: (line) => ({ verb, place: line.takeSite() ?? line.lack(A_PLACE) }),
    write: ({ place }, out) => sentence(out, writePlace(out, place), lead),
    restate: ({ place }) => phrase(`melchior.said-${verb}`, { place: placeName(place) }),
    offerAt(place, turn) {
      const { situation, seat } = turn;
      const isIdle = situation.world.isSea(place) && situation.warshipsAt(seat, place) < 1;
      return isIdle
        ? []
        : offerWhole(turn, { verb, place }, phrase(`melchior.said-${verb}`, { place: placeName(place) }));
    },
  };
}

export function aboutBuilding(verb: OrderWith<'build'>['verb']): Form<'build'> {
  return {
    read: (line) => ({ verb, building: line.takeOne('building'), place: line.takeSite() ?? line.lack(A_PLACE) }),
    write({ building, place }, out) {
      const [what, where] = [out.name('building', building), marked(out, 'in', writePlace(out, place))];
      return sentence(out, out.pick({ en: [what, where], ru: [`${where}:`, what], ko: [what, where] }));
    },
    restate: ({ building, place }) =>
      phrase(`melchior.said-${verb}`, { building: named('building', building), place: placeName(place) }),
  };
}
