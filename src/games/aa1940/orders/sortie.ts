import {
  type Verb as AnyVerb,
  lineOf,
  type Offer,
  optionalPlace,
  phrase,
  pickCounts,
  pickNumber,
  pickOne,
  placeName,
  sizeOf,
  type Written,
} from '../../../kit/index.ts';
import {
  acceptLink,
  itemOf,
  type Out,
  partsAround,
  placeChoice,
  readOptionalPlace,
  readPlaceAfter,
  skipUnit,
  standing,
  writePlaceAfter,
} from '../../axis-allies/index.ts';
import { askedOf } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Decline, Sortie } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { checkCoast } from '../rules/plan/transports.ts';
import type { OpenChoice } from '../rules/turn/defence/alert.ts';
import type { DefenceAnswer } from '../rules/turn/defence/answer.ts';
import { restateFlight } from '../rules/turn/defence/wording.ts';
import { MOST_FROM_A_BASE } from '../rules/turn/scramble.ts';
import type { Power } from '../world/pieces.ts';
import { acceptClause, writeClause, writeLimit } from './clauses.ts';
import { readForce, writeGoods } from './parts.ts';
import type { Cursor, Offering } from './vocabulary.ts';

/** What `scramble` and `intercept` share, as standing orders (S3, R2, Q5) and as answers (Q6). Only a scramble may name a zone. */
export function sortie<Name extends Sortie['verb']>(
  verb: Name,
): Omit<AnyVerb<Sortie<Name> | Decline<Name>, Cursor, Situation, Plan, Offering>, 'words'> {
  const name: Sortie['verb'] = verb;
  return {
    read(line) {
      const isNone = acceptClause(line, 'none');
      if (isNone && line.done) return { verb, none: true };
      const aircraft = isNone ? { count: 0 } : readAircraft(line);
      acceptLink(line, 'in');
      const place = readPlaceAfter(line, 'from');
      const to = verb === 'scramble' ? readOptionalPlace(line) : undefined;
      return { verb, ...aircraft, place, to, atMost: acceptClause(line, 'against') ? readLimit(line) : undefined };
    },
    write(order, out) {
      if ('none' in order) return [out.verb, writeClause(out, 'none')];
      const { count, force, place, to, atMost } = order;
      return [
        [
          out.verb,
          force ? writeGoods(out, force) : count,
          writePlaceAfter(out, 'from', place),
          writePlaceAfter(out, 'to', to),
        ],
        atMost !== undefined && writeOdds(out, atMost),
      ];
    },
    restate(order, situation, seat) {
      if ('none' in order)
        return phrase(`aa1940-questions.order-${name}-none`, { isStanding: askedOf(situation, seat) !== 'defence' });
      const { count, force, place, to, atMost } = order;
      const limit = atMost === undefined ? null : phrase('aa1940.when-at-most', { count: atMost });
      const values = { count, place: placeName(place), to: optionalPlace(to), limit };
      if (!force) return phrase(`aa1940.order-${name}`, values);
      return phrase('aa1940-questions.order-answer', { deed: restateFlight(name, { base: place, zone: to, force }) });
    },
    topics: (order) => ['to' in order && order.to ? `${verb}>${order.to}` : verb],
    stand({ world, position }, { order }) {
      if ('none' in order) return position;
      world.checkTerritory(order.place);
      if (order.to) checkCoast(world, order.place, order.to);
      return position;
    },
    offer: (turn, out) =>
      turn.asked?.defence
        ? [...offerFlights(name, turn.asked.defence, out), ...offerDeclining(name, turn, out)]
        : [standing(phrase(`aa1940-questions.tap-${name}-none`), [out.verb, writeClause(out, 'none')])],
    offerAt(place, turn, out) {
      if (turn.asked?.defence) return offerFlights(name, turn.asked.defence, out, place);
      return basesOf(verb, turn.situation, turn.seat, [place]).length > 0 ? [offerSortie(verb, place, turn, out)] : [];
    },
  };
}

/** An answer may name the types. In a standing order's "scramble 3 fighters from London", the rules say which aircraft go. */
function readAircraft(line: Cursor): Pick<Sortie, 'count' | 'force'> {
  const start = line.at;
  const count = line.acceptCount(0);
  if (line.vocabulary.asked === 'defence' && count !== 0 && line.peek(line.vocabulary.units)) {
    line.at = start;
    const force = readForce(line);
    return { count: sizeOf(force), force };
  }
  const asked = count ?? line.expectCount(0);
  skipUnit(line, 'fighter');
  return { count: asked };
}

/** Q6: all the open choices of one verb, or those that a tap on a space means. */
function offerFlights(verb: Sortie['verb'], answer: DefenceAnswer, out: Out, tapped?: string): Offer[] {
  return answer.open.flatMap((choice): Offer[] => {
    if (choice.verb !== verb) return [];
    const { base } = choice;
    const zone = choice.verb === 'scramble' ? choice.zone : undefined;
    if (tapped && tapped !== base && tapped !== zone) return [];
    const idle = Object.entries(answer.idle(base, zone)).map(([unit, most]) => ({
      ...itemOf(out, { unit }, most),
      price: 1,
    }));
    const aircraft = pickCounts(phrase('kit.pick-units'), idle, zone ? answer.roomAt(base) : undefined);
    const way = lineOf([writePlaceAfter(out, 'from', base), writePlaceAfter(out, 'to', zone)]);
    const title = phrase(`aa1940-questions.tap-${verb}`, { base: placeName(base), zone: optionalPlace(zone) });
    return [{ title, parts: [out.verb, aircraft, way], isStanding: false }];
  });
}

/** Q6: one `none` declines every choice, so only the verb of the first offers it. */
export function offerDeclining(verb: OpenChoice['verb'], { asked, draft }: Offering, out: Out): Offer[] {
  if (draft.length > 0 || asked?.defence?.open[0]?.verb !== verb) return [];
  return [
    { title: phrase('aa1940-questions.tap-decline'), parts: [out.verb, writeClause(out, 'none')], isStanding: false },
  ];
}

function readLimit(line: Cursor): number {
  const saidAtMost = acceptClause(line, 'at most');
  const atMost = line.expectCount(0);
  if (!saidAtMost) acceptClause(line, 'at most');
  acceptClause(line, 'units');
  return atMost;
}

/** S1, R2: those of these territories from which the power's aircraft could rise, now or once it has some there. */
export function basesOf(verb: Sortie['verb'], now: Situation, power: Power, among: readonly string[]): string[] {
  return among.filter((id) => {
    const { owner, units, facilities } = now.at(id);
    const isFit =
      verb === 'scramble' ? facilities.includes('air-base') && now.world.zonesBy(id).length > 0 : facilities.length > 0;
    return isFit && (owner === power || (units[power] !== undefined && now.isFriendly(id, power)));
  });
}

/** S1, R2: the most that an order could send up. */
export function mostAloft(verb: Sortie['verb'], now: Situation, power: Power, place: string): number {
  return verb === 'scramble' ? MOST_FROM_A_BASE : Math.max(now.forceOf(power, place).fighter ?? 0, 1);
}

const MOST_ATTACKERS = 20;

function offerSortie(verb: Sortie['verb'], place: string, { situation, seat }: Offering, out: Out): Offer {
  const count = pickNumber(phrase('kit.pick-number'), 0, mostAloft(verb, situation, seat, place));
  const zones = situation.world.zonesBy(place).map((zone) => placeChoice(zone, writePlaceAfter(out, 'to', zone)));
  const goal = pickOne(phrase('kit.pick-place'), [{ text: '', label: phrase('aa1940.choice-any-zone') }, ...zones]);
  const limit = partsAround(pickNumber(phrase('kit.pick-number'), 0, MOST_ATTACKERS), (most) => writeOdds(out, most));
  const when = pickOne(phrase('axis-allies.pick-when'), [
    { text: '', label: phrase('axis-allies.choice-always') },
    { text: '', label: phrase('aa1940.choice-few-attackers'), next: limit },
  ]);
  const from = lineOf(writePlaceAfter(out, 'from', place));
  return standing(phrase(`aa1940.tap-${verb}`), [out.verb, count, from, ...(verb === 'scramble' ? [goal] : []), when]);
}

function writeOdds(out: Out, atMost: number): Written {
  return [writeClause(out, 'against'), writeLimit(out, 'at most', atMost)];
}
