/** What a bot buys. */

import { byKey, rankedBy, sizeOf, sum, worthOf } from '../../../kit/index.ts';
import { musterPlaces, transportLimit } from '../rules/capacity.ts';
import { budget } from '../rules/turn/economy.ts';
import { goodsFor } from '../rules/turn/recruiting.ts';
import { type Counts, leastBy, without } from '../world/counts.ts';
import { ARMS, armyKey, slotOfArmy } from '../world/pieces.ts';
import type { Staff } from './staff.ts';

/** No front is wider, so a larger army only gets in its own way (W1). */
const FULL_ARMY = 10;
/** Money kept back from walls and goods, for next turn's recruits. */
const RESERVE = 70;
/** Income a turn that the bot won't spend on more upkeep. */
const MARGIN = 4;

function canKeepMore({ turn, seat }: Staff): boolean {
  return turn.nation(seat).money > 2 * RESERVE || sum(budget(turn, seat).map(({ amount }) => amount)) > MARGIN;
}

/** The arm that the army has least of comes first (B5), and the strongest unit within it. */
function wishList({ turn, seat }: Staff, units: Readonly<Counts>): string[] {
  const { world } = turn;
  const { limits, offers } = turn.nation(seat);
  const armsOf = (unit: string): readonly string[] => world.unit(world.kinOf(unit)).arms;
  const held = (arm: string): number => worthOf(units, (unit) => Number(armsOf(unit).includes(arm)));
  const available = world.unitOrder.filter((unit) => limits[unit] || offers[unit]);
  const strongest = rankedBy(available, (unit) => world.unit(unit).strength);
  return rankedBy(ARMS, (arm) => -held(arm)).flatMap((arm) => strongest.filter((unit) => armsOf(unit).includes(arm)));
}

function fillArmy(staff: Staff, army: number, at: string): void {
  const held = (): Counts => staff.turn.position.armies[armyKey(staff.seat, army)]?.units ?? {};
  const enlist = (unit: string): boolean => staff.give({ verb: 'recruit', units: { [unit]: 1 }, into: { army }, at });
  while (sizeOf(held()) + 1 <= FULL_ARMY && canKeepMore(staff)) {
    if (!wishList(staff, held()).some(enlist)) return;
  }
}

export function raiseForces(staff: Staff): void {
  const { turn, seat } = staff;
  const musters = musterPlaces(turn, seat);
  for (const key of turn.armiesOf(seat)) {
    const { at, units, losses } = turn.army(key);
    const army = slotOfArmy(key);
    const mend = (unit: string): boolean => staff.give({ verb: 'reinforce', army, units: { [unit]: 1 } });
    if (musters.includes(at)) fillArmy(staff, army, at);
    else if (losses >= 1 && canKeepMore(staff)) wishList(staff, units).some(mend);
  }
  const slots = Array.from({ length: turn.nation(seat).armyLimit }, (_, index) => index + 1);
  const free = slots.find((slot) => !turn.position.armies[armyKey(seat, slot)]);
  const depot = leastBy(musters, (place) => turn.used(seat, 'levy', place) - turn.sizeOf(place));
  if (free !== undefined && depot !== undefined) fillArmy(staff, free, depot);
  mergeArmies(staff);
  appointCommanders(staff);
}

function mergeArmies(staff: Staff): void {
  const { turn, seat } = staff;
  for (const key of turn.armiesOf(seat).reverse()) {
    const { at, units } = turn.army(key);
    const hasRoom = (other: string): boolean =>
      other !== key && sizeOf(turn.army(other).units) + sizeOf(units) <= FULL_ARMY;
    const host = turn.armiesOf(seat, at).find(hasRoom);
    if (host === undefined) continue;
    const [from, to] = [{ army: slotOfArmy(key) }, { army: slotOfArmy(host) }];
    staff.give({ verb: 'transfer', units: { ...units }, from, to });
  }
}

function appointCommanders(staff: Staff): void {
  const { turn, seat } = staff;
  const commanderOf = (key: string): string | undefined => turn.army(key).commander;
  const armies = turn.armiesOf(seat);
  for (const [commander, { nation, skill }] of Object.entries(turn.position.commanders)) {
    if (nation !== seat || skill === 0 || armies.map(commanderOf).includes(commander)) continue;
    armies.some((key) => !commanderOf(key) && staff.give({ verb: 'assign', commander, army: slotOfArmy(key) }));
  }
}

/** Merchants pay for themselves in a few turns, and carry an army (S2). */
export function buildMerchant(staff: Staff): void {
  const { turn, seat } = staff;
  const { world } = turn;
  const unit = world.unitOrder.find((each) => world.unit(each).kind === 'merchant');
  if (unit === undefined || transportLimit(turn, seat) >= FULL_ARMY) return;
  const ports = turn.homePlaces(seat).filter((place) => world.isCity(place));
  const berths = ports.flatMap((city) => world.seasBy(city).map((zone) => ({ city, zone })));
  berths.some(({ city, zone }) => staff.give({ verb: 'launch', units: { [unit]: 1 }, city, zone }));
}

/** Goods for next turn's best troops, then a camp or barracks with what is left. */
export function spendSurplus(staff: Staff): void {
  const { turn, seat, chance } = staff;
  const { world } = turn;
  const nation = turn.nation(seat);
  const elite = wishList(staff, {}).filter((unit) => world.unit(unit).strength > 1);
  const oneOfEach = byKey(elite, () => 1);
  const goods = without(goodsFor(world, oneOfEach), nation.goods);
  if (nation.money > RESERVE && sizeOf(goods) > 0) staff.give({ verb: 'buy', goods });

  const places = turn.homePlaces(seat);
  const place = places[Math.floor(chance() * places.length)];
  if (place === undefined || !canKeepMore(staff)) return;
  const bestCut = Math.max(0, ...turn.buildingsIn(places).map((each) => each.landUpkeepCut));
  for (const [building, { muster, landUpkeepCut, price }] of Object.entries(world.tables.buildings)) {
    const isWanted = (muster || landUpkeepCut > bestCut) && nation.money - price > RESERVE;
    if (isWanted && staff.give({ verb: 'build', building, place })) return;
  }
}
