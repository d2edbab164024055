import {
  type Verb as AnyVerb,
  lineOf,
  type Offer,
  optionalPlace,
  phrase,
  pickNumber,
  pickOne,
  placeName,
  type Written,
} from '../../../kit/index.ts';
import {
  acceptLink,
  type Out,
  partsAround,
  placeChoice,
  readOptionalPlace,
  readPlaceAfter,
  skipUnit,
  standing,
  writePlaceAfter,
} from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Sortie } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { checkCoast } from '../rules/plan/transports.ts';
import { MOST_FROM_A_BASE } from '../rules/turn/scramble.ts';
import type { Power } from '../world/pieces.ts';
import { acceptClause, writeClause, writeLimit } from './clauses.ts';
import type { Cursor, Offering } from './vocabulary.ts';

/** What `scramble` and `intercept` share (S3, R2). Only a scramble may name a zone. */
export function sortie<Name extends Sortie['verb']>(
  verb: Name,
): Omit<AnyVerb<Sortie<Name>, Cursor, Situation, Plan, Offering>, 'words'> {
  return {
    read(line) {
      const count = acceptClause(line, 'none') ? 0 : line.expectCount(0);
      // "scramble 3 fighters from London": the rules say which aircraft go.
      skipUnit(line, 'fighter');
      acceptLink(line, 'in');
      const place = readPlaceAfter(line, 'from');
      const to = verb === 'scramble' ? readOptionalPlace(line) : undefined;
      return { verb, count, place, to, atMost: acceptClause(line, 'against') ? readLimit(line) : undefined };
    },
    write: ({ count, place, to, atMost }, out) => [
      [out.verb, count, writePlaceAfter(out, 'from', place), writePlaceAfter(out, 'to', to)],
      atMost !== undefined && writeOdds(out, atMost),
    ],
    restate({ count, place, to, atMost }) {
      const limit = atMost === undefined ? null : phrase('aa1940.when-at-most', { count: atMost });
      const values = { count, place: placeName(place), to: optionalPlace(to), limit };
      return phrase(`aa1940.order-${verb as Sortie['verb']}`, values);
    },
    topics: ({ to }) => [to ? `${verb}>${to}` : verb],
    stand({ world, position }, { order: { place, to } }) {
      world.checkTerritory(place);
      if (to) checkCoast(world, place, to);
      return position;
    },
    offerAt: (place, turn, out) =>
      basesOf(verb, turn.situation, turn.seat, [place]).length > 0 ? [offerSortie(verb, place, turn, out)] : [],
  };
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
