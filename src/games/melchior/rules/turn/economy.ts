/** Income, upkeep and mercenaries on offer (E1, E2, E4, H2). */

import { type Big, counted, isHit, type Phrase, phrase, sizeOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { addAll, adjust, type Counts } from '../../world/counts.ts';
import { type Amount, exact, exactSum, exactWorth, percentOf, plain, toHundredths } from '../../world/exact.ts';
import type { UnitType } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';
import type { Turn } from './turn.ts';

export function harvest(now: Situation, nation: string): Counts {
  const goods: Counts = {};
  for (const space of now.yieldingPlaces(nation).map((place) => now.world.space(place))) {
    if (space.kind !== 'sea' && space.good) adjust(goods, space.good, 1);
  }
  return goods;
}

function upkeepOf(world: World, units: Readonly<Counts>): Big {
  return exactWorth(units, (unit) => world.unit(unit).upkeep);
}

/** What mercenary captains save on the mercenaries that they lead. */
function captainsSaving(now: Situation, nation: string): Amount {
  const { world } = now;
  const savings = now.armiesOf(nation).map((key) => {
    const { units, commander } = now.army(key);
    return percentOf(upkeepOf(world, world.hirelings(units)), now.perkOf(commander)?.mercenaryUpkeepCut ?? 0);
  });
  return exactSum(savings);
}

/** A turn's income and upkeep, item by item (E1, E2). `robbed` merchants earn nothing. */
export function budget(now: Situation, nation: string, robbed = 0): { label: Phrase; amount: number }[] {
  const { world } = now;
  const { weariness, upkeepRate } = now.nation(nation);
  const units = now.allUnits(nation);
  const buildings = now.buildingsIn(now.homePlaces(nation));
  const merchants = world.unitsOfKind(units, 'merchant');
  const land = now.totalSize(now.yieldingPlaces(nation));
  const trade = exact(world.figures.merchantIncome).times(sizeOf(merchants) - robbed);
  const weary = Math.min(weariness, world.figures.worstWeariness);

  const afterCut = (amount: Amount, cut: 'landUpkeepCut' | 'fleetUpkeepCut'): Big =>
    percentOf(amount, exact(100).minus(Math.max(0, ...buildings.map((building) => building[cut]))));
  const upkeep = (kind: UnitType['kind']): Big => upkeepOf(world, world.unitsOfKind(units, kind));
  const troops = afterCut(upkeep('land').minus(captainsSaving(now, nation)), 'landUpkeepCut');
  const fleet = afterCut(upkeep('warship'), 'fleetUpkeepCut').plus(upkeep('merchant'));
  const items: [Phrase, Amount][] = [
    [phrase('melchior.money-land'), land],
    [phrase('melchior.money-trade'), trade],
    [phrase('melchior.money-weariness', { weary }), percentOf(trade.plus(land), -weary)],
    [phrase('melchior.money-troops'), troops.times(-upkeepRate)],
    [phrase('melchior.money-fleet'), fleet.times(-upkeepRate)],
    [phrase('melchior.money-buildings'), exactSum(buildings.map((building) => building.upkeep)).times(-upkeepRate)],
  ];
  return items.map(([label, amount]) => ({ label, amount: plain(amount) })).filter(({ amount }) => amount !== 0);
}

export function closeBooks(turn: Turn, nation: string, robbed: number): void {
  const state = turn.nation(nation);
  for (const { label, amount } of budget(turn, nation, robbed)) turn.credit(nation, label, amount);
  turn.credit(nation, phrase('melchior.money-rounding'), exact(toHundredths(state.money)).minus(state.money));
  addAll(state.goods, harvest(turn, nation));
  addAll(state.goods, turn.book(nation, 'bought'));
  delete state.unpaid;
  if (state.money < 0) goBankrupt(turn, nation);
}

/** E4. */
function goBankrupt(turn: Turn, nation: string): void {
  const { world } = turn;
  const state = turn.nation(nation);
  turn.credit(nation, phrase('melchior.money-default'), -state.money);
  state.unpaid = true;
  for (const key of turn.armiesOf(nation)) turn.dismiss(nation, key, world.hirelings(turn.army(key).units));
  for (const place of world.places) turn.dismiss(nation, place, world.hirelings(turn.stationed(nation, place)));
  turn.notify(nation, phrase('melchior.note-unpaid', { pct: world.figures.unpaidPct }));
}

/** H2. */
export function drawOffer(turn: Turn, nation: string): void {
  const { world, dice } = turn;
  const stream = { place: world.homeOf(nation), by: nation };
  const target = { atLeast: world.figures.offerFrom };
  turn.nation(nation).offers = {};
  if (world.mercenaries.length === 0) return;
  if (!isHit(dice.rollOne({ kind: 'mercenary', ...stream, sides: 6, target }), target)) return;
  const unit = dice.pick({ kind: 'mercenary_type', ...stream }, world.mercenaries);
  turn.nation(nation).offers = { [unit]: 1 };
  turn.notify(nation, phrase('melchior.note-offer', { units: counted({ [unit]: 1 }), price: world.unit(unit).price }));
}
