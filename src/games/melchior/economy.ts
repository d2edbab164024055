/** Money, goods and experience (E1, E2, E4, H2, O3). */

import { counted, named, type Phrase, phrase } from '../../base/phrase.ts';
import { isHit } from '../../dice/dice.ts';
import { addAll, adjust, type Counts, only, totalOf } from './counts.ts';
import { type Amount, exact, percentOf, plain, sumOf, toHundredths } from './exact.ts';
import type { OrderOf } from './order.ts';
import type { Realm } from './realm.ts';
import { theGoods, theNation } from './speech.ts';
import { type Attempt, setback, type Turn } from './turn.ts';
import type { World } from './world.ts';

export interface BudgetItem {
  readonly label: Phrase;
  readonly amount: number;
}

function yielding(realm: Realm, nation: string): string[] {
  return realm.homePlaces(nation).filter((place) => !realm.space(place).raided);
}

export function harvest(realm: Realm, nation: string): Counts {
  const goods: Counts = {};
  for (const space of yielding(realm, nation).map((place) => realm.world.space(place))) {
    if (space.kind !== 'sea' && space.good) adjust(goods, space.good, 1);
  }
  return goods;
}

function upkeepOf(world: World, units: Readonly<Counts>): ReturnType<typeof sumOf> {
  return sumOf(Object.entries(units).map(([unit, count]) => exact(world.unit(unit).upkeep).times(count)));
}

/** What mercenary captains save on the mercenaries that they lead. */
function captainsSaving(realm: Realm, nation: string): Amount {
  const { world } = realm;
  const savings = realm.armiesOf(nation).map((key) => {
    const { units, commander } = realm.army(key);
    const cut = world.perk(commander && realm.commander(commander).perk)?.mercenaryUpkeepCut ?? 0;
    return percentOf(
      upkeepOf(
        world,
        only(units, (unit) => world.isMercenary(unit)),
      ),
      cut,
    );
  });
  return sumOf(savings);
}

/** A turn's income and upkeep, item by item (E1, E2). `robbed` merchants earn nothing. */
export function budget(realm: Realm, nation: string, robbed = 0): BudgetItem[] {
  const { world } = realm;
  const { weariness, upkeepRate } = realm.nation(nation);
  const units = realm.allUnits(nation);
  const buildings = realm.buildingsIn(realm.homePlaces(nation));
  const merchants = world.unitsOfKind(units, 'merchant');
  const land = realm.totalSize(yielding(realm, nation));
  const trade = exact(world.figures.merchantIncome).times(totalOf(merchants) - robbed);
  const weary = Math.min(weariness, world.figures.worstWeariness);

  const afterCut = (amount: Amount, cut: 'landUpkeepCut' | 'fleetUpkeepCut'): ReturnType<typeof sumOf> =>
    percentOf(amount, exact(100).minus(Math.max(0, ...buildings.map((building) => building[cut]))));
  const troops = afterCut(
    upkeepOf(world, world.unitsOfKind(units, 'land')).minus(captainsSaving(realm, nation)),
    'landUpkeepCut',
  );
  const fleet = afterCut(upkeepOf(world, world.unitsOfKind(units, 'warship')), 'fleetUpkeepCut').plus(
    upkeepOf(world, merchants),
  );
  const items: [Phrase, Amount][] = [
    [phrase('melchior.money-land'), land],
    [phrase('melchior.money-trade'), trade],
    [phrase('melchior.money-weariness', { weary }), percentOf(trade.plus(land), -weary)],
    [phrase('melchior.money-troops'), troops.times(-upkeepRate)],
    [phrase('melchior.money-fleet'), fleet.times(-upkeepRate)],
    [phrase('melchior.money-buildings'), sumOf(buildings.map((building) => building.upkeep)).times(-upkeepRate)],
  ];
  return items.map(([label, amount]) => ({ label, amount: plain(exact(amount)) })).filter(({ amount }) => amount !== 0);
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
  const state = turn.nation(nation);
  const hirelings = (units: Readonly<Counts>): Counts => only(units, (unit) => turn.world.isMercenary(unit));
  turn.charge(nation, phrase('melchior.money-default'), state.money);
  state.unpaid = true;
  for (const key of turn.armiesOf(nation)) turn.dismiss(nation, key, hirelings(turn.army(key).units));
  for (const place of turn.world.places) turn.dismiss(nation, place, hirelings(turn.stationed(nation, place)));
  turn.notify(nation, phrase('melchior.note-unpaid', { pct: turn.world.figures.unpaidPct }));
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

export function buy(turn: Turn, nation: string, { goods }: OrderOf<'buy'>): Attempt {
  const prices = Object.entries(goods).map(([good, count]) =>
    exact(turn.world.tables.goods[good]?.price ?? 0).times(count),
  );
  const short = turn.lacksMoney(nation, sumOf(prices));
  if (short) return short;
  turn.charge(nation, phrase('melchior.money-goods', { goods: theGoods(goods) }), sumOf(prices));
  addAll(turn.book(nation, 'bought'), goods);
  return undefined;
}

export function notAnotherPlayer(realm: Realm, nation: string, other: string, rule: string): Attempt {
  if (other !== nation && realm.players().includes(other)) return undefined;
  return setback(rule, 'melchior.not-a-player', { nation: theNation(other) });
}

export function pay(turn: Turn, nation: string, { amount, nation: payee }: OrderOf<'pay'>): Attempt {
  const bar = notAnotherPlayer(turn, nation, payee, 'E1') ?? turn.lacksMoney(nation, amount);
  if (bar) return bar;
  turn.charge(nation, phrase('melchior.money-paid', { nation: theNation(payee) }), amount);
  turn.credit(payee, phrase('melchior.money-received', { nation: theNation(nation) }), amount);
  return undefined;
}

export function learn(turn: Turn, nation: string, { tactic }: OrderOf<'learn'>): Attempt {
  const state = turn.nation(nation);
  const price = turn.world.tables.tactics[tactic]?.xp ?? 0;
  if (state.tactics.includes(tactic))
    return setback('O3', 'melchior.already-known', { tactic: named('tactic', tactic) });
  if (state.xp < price) return setback('O3', 'melchior.no-xp', { price, xp: state.xp });
  state.xp = plain(exact(state.xp).minus(price));
  state.tactics.push(tactic);
  return undefined;
}
