/** What a bot buys. */

import { musterPlaces, transportLimit } from '../capacity.ts';
import { type Counts, leastBy, totalOf, without } from '../counts.ts';
import { budget } from '../economy.ts';
import { armyKey, slotOfArmy } from '../position.ts';
import { goodsFor } from '../recruiting.ts';
import { unfitToLead } from '../regrouping.ts';
import { ARMS } from '../scenario.ts';
import { type Desk, listed } from './desk.ts';

/** No front is wider, so a larger army only gets in its own way (W1). */
const FULL_ARMY = 10;
/** Money kept back from walls and goods, for next turn's recruits. */
const RESERVE = 70;
/** Income a turn that the bot won't spend on more upkeep. */
const MARGIN = 4;

function canKeepMore({ turn, seat }: Desk): boolean {
  const net = budget(turn, seat).reduce((sum, { amount }) => sum + amount, 0);
  return net > MARGIN || turn.nation(seat).money > 2 * RESERVE;
}

/** The arm that the army has least of comes first (B5), and the strongest unit within it. */
function wishList({ turn, seat }: Desk, units: Readonly<Counts>): string[] {
  const { world } = turn;
  const { limits, offers } = turn.nation(seat);
  const armsOf = (unit: string): readonly string[] => world.unit(world.kinOf(unit)).arms;
  const held = (arm: string): number =>
    Object.entries(units).reduce((sum, [unit, count]) => sum + (armsOf(unit).includes(arm) ? count : 0), 0);
  const available = world.unitOrder.filter((unit) => limits[unit] || offers[unit]);
  const strongest = available.sort((a, b) => world.unit(b).strength - world.unit(a).strength);
  return ARMS.toSorted((a, b) => held(a) - held(b)).flatMap((arm) =>
    strongest.filter((unit) => armsOf(unit).includes(arm)),
  );
}

function fillArmy(desk: Desk, army: number, at: string): void {
  const held = (): Counts => desk.turn.position.armies[armyKey(desk.seat, army)]?.units ?? {};
  const enlist = (unit: string): boolean =>
    desk.give(
      { kind: 'recruit', units: { [unit]: 1 }, into: { army }, at },
      `recruit 1 ${unit} into army ${army} at ${at}`,
    );
  let isGrowing = true;
  while (isGrowing && totalOf(held()) + 1 <= FULL_ARMY && canKeepMore(desk))
    isGrowing = wishList(desk, held()).some(enlist);
}

export function raiseForces(desk: Desk): void {
  const { turn, seat } = desk;
  const musters = musterPlaces(turn, seat);
  for (const key of turn.armiesOf(seat)) {
    const { at, units, losses } = turn.army(key);
    const army = slotOfArmy(key);
    const mend = (unit: string): boolean =>
      desk.give({ kind: 'reinforce', army, units: { [unit]: 1 } }, `reinforce army ${army} with 1 ${unit}`);
    if (musters.includes(at)) fillArmy(desk, army, at);
    else if (losses >= 1 && canKeepMore(desk)) wishList(desk, units).some(mend);
  }
  const slots = Array.from({ length: turn.nation(seat).armyLimit }, (_, index) => index + 1);
  const free = slots.find((slot) => !turn.position.armies[armyKey(seat, slot)]);
  const depot = leastBy(musters, (place) => turn.used(seat, 'levy', place) - turn.sizeOf(place));
  if (free !== undefined && depot !== undefined) fillArmy(desk, free, depot);
  mergeArmies(desk);
  appointCommanders(desk);
}

function mergeArmies(desk: Desk): void {
  const { turn, seat } = desk;
  for (const key of turn.armiesOf(seat).reverse()) {
    const { at, units } = turn.army(key);
    const hasRoom = (other: string): boolean =>
      other !== key && totalOf(turn.army(other).units) + totalOf(units) <= FULL_ARMY;
    const host = turn.armiesOf(seat, at).find(hasRoom);
    if (host === undefined) continue;
    const [from, to] = [{ army: slotOfArmy(key) }, { army: slotOfArmy(host) }];
    desk.give(
      { kind: 'transfer', units: { ...units }, from, to },
      `transfer ${listed(units)} from army ${from.army} to army ${to.army}`,
    );
  }
}

function appointCommanders(desk: Desk): void {
  const { turn, seat } = desk;
  const leaderless = (): string[] => turn.armiesOf(seat).filter((key) => !turn.army(key).commander);
  for (const [commander, { nation, skill }] of Object.entries(turn.position.commanders)) {
    const isBusy = turn.armiesOf(seat).some((key) => turn.army(key).commander === commander);
    if (nation !== seat || skill === 0 || isBusy || unfitToLead(turn, commander)) continue;
    leaderless()
      .map(slotOfArmy)
      .some((army) => desk.give({ kind: 'assign', commander, army }, `assign ${commander} to army ${army}`));
  }
}

/** Merchants pay for themselves in a few turns, and carry an army (S2). */
export function buildMerchant(desk: Desk): void {
  const { turn, seat } = desk;
  const { world } = turn;
  const unit = world.unitOrder.find((each) => world.unit(each).kind === 'merchant');
  if (unit === undefined || transportLimit(turn, seat) >= FULL_ARMY) return;
  const ports = turn.homePlaces(seat).filter((place) => world.isCity(place));
  const berths = ports.flatMap((city) => world.seasBy(city).map((zone) => ({ city, zone })));
  berths.some(({ city, zone }) =>
    desk.give({ kind: 'launch', units: { [unit]: 1 }, city, zone }, `build 1 ${unit} in ${city} for ${zone}`),
  );
}

/** Goods for next turn's best troops, then a camp or barracks with what is left. */
export function spendSurplus(desk: Desk): void {
  const { turn, seat, chance } = desk;
  const { world } = turn;
  const nation = turn.nation(seat);
  const elite = wishList(desk, {}).filter((unit) => world.unit(unit).strength > 1);
  const goods = without(goodsFor(world, Object.fromEntries(elite.map((unit) => [unit, 1]))), nation.goods);
  if (nation.money > RESERVE && totalOf(goods) > 0) desk.give({ kind: 'buy', goods }, `buy ${listed(goods)}`);

  const places = turn.homePlaces(seat);
  const place = places[Math.floor(chance() * places.length)];
  if (place === undefined || !canKeepMore(desk)) return;
  const useful = Object.entries(world.tables.buildings).filter(([, { muster, landUpkeepCut, price }]) => {
    const isWanted =
      muster || landUpkeepCut > Math.max(0, ...turn.buildingsIn(places).map((each) => each.landUpkeepCut));
    return isWanted && nation.money - price > RESERVE;
  });
  useful.some(([building]) => desk.give({ kind: 'build', building, place }, `build ${building} in ${place}`));
}
