/** Units and commanders passing between forces (A3, A4, G3, H4, K2, K3). */

import { named, phrase } from '../../base/phrase.ts';
import { addAll, type Counts, covers, totalOf } from './counts.ts';
import { missingArmy } from './marching.ts';
import type { Force, OrderOf } from './order.ts';
import { armyKey } from './position.ts';
import type { Realm } from './realm.ts';
import { noFreeSlot, noGarrisonThere } from './recruiting.ts';
import { theForce, theNation, thePerson, thePlace, theUnits } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';

function keyOf(nation: string, force: Force): string {
  return 'army' in force ? armyKey(nation, force.army) : force.garrison;
}

function placeOf(turn: Turn, nation: string, force: Force): string | undefined {
  return 'army' in force ? turn.position.armies[armyKey(nation, force.army)]?.at : force.garrison;
}

function lacksUnits(turn: Turn, nation: string, force: Force, units: Readonly<Counts>): Attempt {
  const held = 'army' in force ? turn.army(keyOf(nation, force)).units : turn.garrison(nation, force.garrison);
  if (covers(held, units)) return undefined;
  return setback('A4', 'melchior.no-units', { force: theForce(force), units: theUnits(turn.world, held) });
}

function barToTransfer(turn: Turn, nation: string, { units, from, to }: OrderOf<'transfer'>): Attempt {
  const absent = 'army' in from ? missingArmy(turn, nation, from.army) : noGarrisonThere(turn, nation, from.garrison);
  if (absent) return absent;
  if (keyOf(nation, from) === keyOf(nation, to)) return setback('A4', 'melchior.same-force');
  const here = placeOf(turn, nation, from) as string;
  const there = placeOf(turn, nation, to);
  if (there !== undefined && there !== here)
    return setback('A4', 'melchior.apart', { place: thePlace(here), other: thePlace(there) });
  const unfit =
    'garrison' in to ? noGarrisonThere(turn, nation, to.garrison) : barToForming(turn, nation, from, to.army);
  return unfit ?? lacksUnits(turn, nation, from, units);
}

/** G3. */
function barToForming(turn: Turn, nation: string, from: Force, slot: number): Attempt {
  const missing = missingArmy(turn, nation, slot);
  if (!missing || 'army' in from) return missing;
  if (from.garrison !== turn.nation(nation).capital) return setback('G3', 'melchior.not-capital');
  return noFreeSlot(turn, nation, slot);
}

export function transfer(turn: Turn, nation: string, order: OrderOf<'transfer'>): Attempt {
  const bar = barToTransfer(turn, nation, order);
  if (bar) return bar;
  const { units, from, to } = order;
  const [giver, taker] = [keyOf(nation, from), keyOf(nation, to)];
  const place = placeOf(turn, nation, from) as string;
  const [one, other] = [turn.march(giver), turn.march(taker)];
  one.steps = Math.max(one.steps, other.steps);
  one.crossings = Math.max(one.crossings, other.crossings);
  one.stopped ||= other.stopped;
  Object.assign(other, one);

  if ('army' in from) turn.thin(giver, units);
  else turn.withdraw(nation, place, units);
  if ('garrison' in to) {
    turn.station(nation, place, units);
  } else {
    turn.position.armies[taker] ??= { at: place, units: {}, losses: 0 };
    addAll(turn.army(taker).units, units);
  }
  return undefined;
}

export function disband(turn: Turn, nation: string, { army }: OrderOf<'disband'>): Attempt {
  const missing = missingArmy(turn, nation, army);
  if (!missing) turn.dismiss(nation, armyKey(nation, army), turn.army(armyKey(nation, army)).units);
  return missing;
}

/** K2. */
export function unfitToLead(realm: Realm, id: string): Attempt {
  const commander = realm.commander(id);
  const { age, nation } = commander;
  const person = thePerson(id, commander);
  const { youngestCommander: least, oldestCommander: most } = realm.world.figures;
  if (commander.captor) return setback('K2', 'melchior.lead-captive', { person, nation: theNation(commander.captor) });
  if (age < least || age > most) return setback('K2', 'melchior.lead-age', { person, age, least, most });
  if (commander.female) return setback('K2', 'melchior.lead-female', { person });
  const isCivilRuler = commander.ruler && realm.hasTrait(nation, 'civil_ruler');
  return isCivilRuler ? setback('K2', 'melchior.lead-civil', { person }) : undefined;
}

export function assign(turn: Turn, nation: string, { commander, army: slot }: OrderOf<'assign'>): Attempt {
  const bar = missingArmy(turn, nation, slot) ?? unfitToLead(turn, commander);
  if (bar) return bar;
  const army = turn.army(armyKey(nation, slot));
  const former = Object.values(turn.position.armies).find((each) => each.commander === commander);
  if (former && former.at !== army.at)
    return setback('K3', 'melchior.apart', { place: thePlace(former.at), other: thePlace(army.at) });
  if (!former && turn.controller(army.at) !== nation)
    return setback('K3', 'melchior.not-controlled', { place: thePlace(army.at) });
  delete former?.commander;
  army.commander = commander;
  return undefined;
}

function barToLoan(turn: Turn, nation: string, order: OrderOf<'lend'>): Attempt {
  const { world } = turn;
  const { at } = turn.army(armyKey(nation, order.army));
  const limit = turn.nation(nation).lendLimit;
  const receiver = theNation(order.nation);
  if (turn.used(nation, 'lent') + totalOf(order.units) > limit) return setback('H4', 'melchior.lend-limit', { limit });
  if (world.isSea(at)) return setback('H4', 'melchior.army-at-sea', { army: order.army });
  const borderlands = turn.provincesOwned(nation).flatMap((province) => world.provincesBy(province));
  if (order.nation === nation || !borderlands.some((province) => turn.space(province).owner === order.nation)) {
    return setback('H4', 'melchior.lend-far', { nation: receiver });
  }
  const unlendable = Object.keys(order.units).find((unit) => mercenaryLike(turn, unit) === undefined);
  if (unlendable) return setback('H4', 'melchior.lend-type', { unit: named('unit', unlendable) });
  const short = lacksUnits(turn, nation, { army: order.army }, order.units);
  if (short || turn.isRehearsal) return short;
  // One answer for both faults, so that a loan can't be used to count another nation's armies (N4).
  const isAccepted = turn.ordersOf(order.nation, 'accept').some((accept) => accept.nation === nation);
  const isThere = turn.position.armies[armyKey(order.nation, order.theirArmy)]?.at === at;
  return isAccepted && isThere
    ? undefined
    : setback('H4', 'melchior.lend-unmet', { nation: receiver, army: order.theirArmy });
}

function mercenaryLike({ world }: Realm, unit: string): string | undefined {
  return world.mercenaries.find((mercenary) => world.unit(mercenary).like === unit);
}

/** H4. */
export function lend(turn: Turn, nation: string, order: OrderOf<'lend'>): Attempt {
  const bar = missingArmy(turn, nation, order.army) ?? barToLoan(turn, nation, order);
  if (bar) return bar;
  turn.use(nation, 'lent', totalOf(order.units));
  turn.dismiss(nation, armyKey(nation, order.army), order.units);
  if (turn.isRehearsal) return undefined;
  const units = Object.fromEntries(
    Object.entries(order.units).map(([unit, count]) => [mercenaryLike(turn, unit), count]),
  );
  addAll(turn.army(armyKey(order.nation, order.theirArmy)).units, units);
  turn.record({ type: 'gained', nation: order.nation, units });
  const values = { nation: theNation(nation), units: theUnits(turn.world, units), army: order.theirArmy };
  turn.notify(order.nation, phrase('melchior.note-lent', values));
  return undefined;
}
