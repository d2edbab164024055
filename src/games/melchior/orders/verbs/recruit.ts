import { type Offer, optionalPlace, phrase, pickCounts, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { freeSlots, isMusterPlace } from '../../rules/capacity.ts';
import { type Formation, formationName } from '../../rules/order.ts';
import { checkTransport } from '../../rules/turn/movement.ts';
import { purchase } from '../../rules/turn/recruiting.ts';
import type { Action, Turn } from '../../rules/turn/turn.ts';
import { type Counts, covers } from '../../world/counts.ts';
import { armyKey } from '../../world/pieces.ts';
import { checkGarrison, checkSlot } from '../conditions.ts';
import { armyGroup, partsOf, pickOrder, pricedUnit, unitItem } from '../offering.ts';
import { takeRecruits, takeTarget } from '../reading/recruits.ts';
import { conjugated, type Offering, type Out, spelt, type Verb } from '../vocabulary.ts';
import { marked, sentence, writeCounts, writeFormation, writePlace } from '../writing.ts';

/** A2, G2, R1 to R4, H3. */
export const recruit: Verb<'recruit'> = {
  words: conjugated(
    'recruit, hire, levy, enlist, train, draft',
    'нанять (наймут), нанимать, набрать, набирать, донабрать, завербовать, вербовать, навербовать, рекрутировать',
    'призвать (призовут), призывать, обучить, обучать, мобилизовать, усилить, усиливать, доукомплектовать',
    '모집, 고용, 징집, 징병',
  ),
  nouns: spelt('recruitment', 'найм, наём, набор, вербовка, призыв', ''),
  cues: ['build', 'buy', 'raise', 'put', 'take', 'reinforce', 'mercenaries'],
  lists: ['force', 'place'],
  isPriced: true,
  fits(line) {
    // An army is reinforced by a rule of its own (R5), and a garrison only by recruiting.
    if (line.says('reinforce')) return line.left.some(({ is }) => is === 'garrison');
    return line.says('recruit') ? !line.says('build') : line.has('unit');
  },
  read: (line) => ({ verb: 'recruit', units: takeRecruits(line), ...takeTarget(line) }),
  write: ({ units, into, at }, out) => sentence(out, withTarget(out, writeCounts(out, 'unit', units), into, at)),
  restate: ({ units, into, at }, { world }) =>
    phrase('melchior.said-recruit', {
      units: world.listed(units),
      force: formationName(into),
      place: optionalPlace(at),
    }),
  plan(itinerary, order) {
    const { units, into } = order;
    const isNew = 'army' in into && !itinerary.armies.get(into.army)?.units;
    const at = order.at ?? (isNew ? itinerary.gathering.get(into.army)?.place : undefined);
    itinerary.recruit(into, units, at);
    if (at !== order.at) itinerary.whole.set(order, { ...order, at });
  },
  check(action, { units, into, at }) {
    if (!covers(action.turn.world.unitsOfKind(units, 'land'), units)) refuse('melchior.not-land', {}, 'A1');
    if ('garrison' in into) recruitGarrison(action, units, into.garrison);
    else recruitArmy(action, units, into.army, at);
  },
  offerAt(place, turn, out) {
    const { situation, seat } = turn;
    if (!turn.mayRecruit) return [];
    const offers = turn.armiesAt(place).map((army) => offerLevy(turn, out, army));
    const slot = isMusterPlace(situation, seat, place) ? freeSlots(situation, seat)[0] : undefined;
    if (slot !== undefined) offers.push(offerLevy(turn, out, slot, place));
    return situation.world.isCity(place) ? [...offers, offerGarrison(turn, place)] : offers;
  },
};

function recruitGarrison({ turn, nation }: Action, units: Readonly<Counts>, city: string): void {
  const limit = turn.world.figures.garrisonIntake;
  checkGarrison(turn, nation, city);
  const isFull = turn.used(nation, 'garrisons', city) + sizeOf(units) > limit;
  if (isFull) refuse('melchior.garrison-full', { place: placeName(city), limit }, 'G2');
  purchase(turn, nation, units, turn.garrison(nation, city));
  turn.use(nation, 'garrisons', sizeOf(units), city);
  turn.station(nation, city, units);
}

function checkLevy(turn: Turn, nation: string, place: string, levied: number): void {
  if (!isMusterPlace(turn, nation, place)) refuse('melchior.no-muster', { place: placeName(place) }, 'A2');
  const [size, used] = [turn.sizeOf(place), turn.used(nation, 'levy', place)];
  if (used + levied > size) refuse('melchior.over-levy', { place: placeName(place), size, used }, 'R2');
}

function recruitArmy({ turn, nation }: Action, units: Readonly<Counts>, slot: number, at?: string): void {
  const { world } = turn;
  const key = armyKey(nation, slot);
  const army = turn.position.armies[key];
  const place = at ?? turn.ownArmy(nation, slot).at;
  if (army && army.at !== place) refuse('melchior.army-elsewhere', { army: slot, place: placeName(army.at) }, 'A2');
  // H3: mercenaries draw on a place only when they create the army.
  const levied = sizeOf(units) - (army ? sizeOf(world.hirelings(units)) : 0);
  const embarked = world.isSea(place) ? sizeOf(units) : 0;
  if (levied > 0) checkLevy(turn, nation, place, levied);
  if (embarked > 0) checkTransport(turn, nation, embarked);
  if (!army) checkSlot(turn, nation, slot);
  purchase(turn, nation, units, army?.units ?? {});
  turn.use(nation, 'levy', levied, place);
  turn.use(nation, 'transport', embarked);
  turn.enlist(key, place, units);
}

/** `at` is for a new army. */
function offerLevy(turn: Offering, out: Out, army: number, at?: string): Offer {
  const { situation, seat } = turn;
  const items = situation.world.unitOrder.map((unit) => {
    const most = turn.timesAllowed({ verb: 'recruit', units: { [unit]: 1 }, into: { army }, at }, Infinity);
    return { ...unitItem(out, unit, most), price: situation.world.unit(unit).price };
  });
  const units = pickCounts(phrase('kit.pick-units'), items, situation.nation(seat).money);
  const parts = partsOf(sentence(out, withTarget(out, units, { army }, at)));
  if (at !== undefined) return { title: phrase('melchior.tap-raise', { army }), parts };
  return { title: phrase('melchior.tap-recruit'), group: armyGroup(army), parts };
}

/** One unit at a time, since a garrison takes in so few (G2). */
function offerGarrison(turn: Offering, garrison: string): Offer {
  const { world } = turn.situation;
  const orders = world.unitOrder.map(
    (unit) => ({ verb: 'recruit', units: { [unit]: 1 }, into: { garrison } }) as const,
  );
  const parts = [pickOrder(turn, orders, ({ units }) => pricedUnit(world, units))];
  return { title: phrase('melchior.tap-garrison'), parts };
}

function withTarget<What>(out: Out, what: What, into: Formation, at?: string): (What | string | undefined)[] {
  const where = [writeFormation(out, 'into', into), at && marked(out, 'at', writePlace(out, at))];
  return out.language === 'ko' ? [...where, what] : [what, ...where];
}
