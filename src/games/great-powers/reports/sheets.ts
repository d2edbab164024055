/** A family's balance sheet. */

import { holderName, type Phrase, phrase, placeName, seatName, sum, type Table } from '../../../kit/index.ts';
import { mayOrder } from '../orders/check.ts';
import { causesAttrition, isCalm, type Situation } from '../position/situation.ts';
import { combatantOf, combatPower } from '../rules/combat.ts';
import { auctionBonus, incomeOf, scoreOf } from '../rules/economy.ts';
import type { Order } from '../rules/order.ts';
import { motionText } from '../rules/politics/motions.ts';
import { revoltChance } from '../rules/turn/revolts.ts';
import { armyName, troops, workName } from '../world/names.ts';
import { IMPROVEMENTS } from '../world/pieces.ts';

type FamilyColumn = 'family' | 'influence' | 'talents' | 'score' | 'number' | 'motion' | 'proposer';
type PowerColumn = 'state-power' | 'calm' | 'clients' | 'army' | 'place' | 'units' | 'power';
type Column = FamilyColumn | PowerColumn | 'province' | 'population' | 'loyalty' | 'state';

export function table(title: Phrase, rows: Table['rows'], ...columns: readonly Column[]): Table {
  return { title, columns: columns.map((column) => phrase(`great-powers.column-${column}`)), rows };
}

export function balanceSheet(view: Situation, family: string): Table[] {
  const power = view.world.powerOf(family);
  if (view.power(power).out) return [];
  const holdings = [council, armies, provinces, dependencies, fleets].map((part) => ({
    ...part(view, power),
    listsHolder: power,
  }));
  const tables = [agenda(view, power), house(view, family), ...holdings, prices(view, family)];
  return tables.filter(({ rows }) => rows.length > 0);
}

function agenda(view: Situation, power: string): Table {
  const rows = view.power(power).motions.map((motion, index) => [index + 1, motionText(motion), seatName(motion.by)]);
  return table(phrase('great-powers.agenda-title', { power: holderName(power) }), rows, 'number', 'motion', 'proposer');
}

function house(view: Situation, family: string): Table {
  const { treasury, hired, guard, guardPower } = view.family(family);
  const { levies } = view.power(view.world.powerOf(family));
  const post = view.guardPost(family);
  const guardState = phrase('great-powers.guard-state', { guard, army: post && armyName(post), power: guardPower });
  const rows = [
    [phrase('great-powers.row-treasury'), treasury],
    [phrase('great-powers.row-income'), sum(incomeOf(view, family).map((income) => income.amount))],
    [phrase('great-powers.row-guard'), guardState],
    [phrase('great-powers.row-bonus'), auctionBonus(view, family)],
  ];
  if (hired > 0) rows.push([phrase('great-powers.row-hired'), hired]);
  if (levies > 0) rows.push([phrase('great-powers.row-levies'), levies]);
  return table(phrase('great-powers.sheet-house', { family: seatName(family) }), rows);
}

function council(view: Situation, power: string): Table {
  const { freedom, militiaPower, ruler } = view.power(power);
  const rows = view.bySeniority(power).map((family) => {
    const { influence, treasury } = view.family(family);
    const name = family === ruler ? phrase('great-powers.ruling', { family: seatName(family) }) : seatName(family);
    return [name, influence, treasury, scoreOf(view, family)];
  });
  const title = phrase('great-powers.sheet-council', { power: holderName(power), freedom, militiaPower });
  return table(title, rows, 'family', 'influence', 'talents', 'score');
}

function armies(view: Situation, power: string): Table {
  const rows = view.armiesOf(power).map((id) => {
    const { at, commander, immuneUntil, units } = view.army(id);
    const immunity = immuneUntil >= view.position.turn ? immuneUntil : undefined;
    const camp = { siege: view.province(at).siege === id, attrition: causesAttrition(view.province(at), power) };
    return [
      phrase('great-powers.army-cell', { army: armyName(id), family: seatName(commander), immunity }),
      phrase('great-powers.camp-cell', { place: placeName(at), ...camp }),
      troops(units),
      combatPower(combatantOf(view, id)),
    ];
  });
  const title = phrase('great-powers.sheet-armies', { count: rows.length, limit: view.armyLimit(power) });
  return table(title, rows, 'army', 'place', 'units', 'power');
}

function provinces(view: Situation, power: string): Table {
  const rows = view.provincesOf(power).map((place) => {
    const province = view.province(place);
    const risk = isCalm(province) ? revoltChance(view.tables, province) : 0;
    const loyalty = phrase('great-powers.loyalty-cell', { loyalty: province.loyalty ?? 0, risk });
    return [placeName(place), province.population, loyalty, stateOf(view, place, view.power(power).capital)];
  });
  return table(phrase('great-powers.sheet-provinces'), rows, 'province', 'population', 'loyalty', 'state');
}

function stateOf(view: Situation, place: string, capital: string): Phrase[] {
  const { governor, occupier, siege, revolt, post, buildings } = view.province(place);
  const state: Phrase[] = [];
  if (place === capital) state.push(phrase('great-powers.state-capital'));
  else if (!governor) state.push(phrase('great-powers.state-no-governor'));
  if (governor) state.push(phrase('great-powers.state-governor', { family: seatName(governor) }));
  state.push(...buildings.map(workName));
  if (post) state.push(phrase('great-powers.state-post', { family: seatName(post) }));
  if (revolt > 0) state.push(phrase('great-powers.state-revolt', { last: revolt >= view.tables.revolt.turnsToSecede }));
  if (occupier) state.push(phrase('great-powers.state-occupied', { power: holderName(occupier) }));
  if (siege) state.push(phrase('great-powers.state-siege', { army: armyName(siege) }));
  return state;
}

function dependencies(view: Situation, power: string): Table {
  const rulerMay = (order: Order): boolean => mayOrder(view, view.power(power).ruler, order);
  const standing = (place: string): Phrase => {
    const { occupier } = view.province(place);
    if (occupier !== power) return phrase('great-powers.state-client', { occupier: occupier && holderName(occupier) });
    const choices = { annex: rulerMay({ verb: 'annex', place }), sphere: rulerMay({ verb: 'sphere', place }) };
    return phrase('great-powers.state-ours', choices);
  };
  const places = view.provincesWhere(({ patron, occupier }) => patron === power || occupier === power);
  const rows = places.map((place) => [placeName(place), standing(place)]);
  return table(phrase('great-powers.sheet-dependencies'), rows);
}

function fleets(view: Situation, power: string): Table {
  const seas = view.world.seas.filter((sea) => view.sea(sea).control === power);
  const rows = seas.map((sea) => [placeName(sea), view.sea(sea).fleet]);
  return table(phrase('great-powers.sheet-fleets'), rows);
}

/** What can be bought in the stage that is due. */
function prices(view: Situation, family: string): Table {
  const { costs, auction } = view.tables;
  const works = ([...IMPROVEMENTS, 'games'] as const).map((work) => [workName(work), costs[work]]);
  const rows = {
    decisions: view.family(family).guard ? [] : [[phrase('great-powers.cost-guard'), costs.guard]],
    council: [[phrase('great-powers.price-mercenary'), auction.minBid]],
    actions: [...works, [phrase('great-powers.price-squadron'), costs.squadron]],
    over: [],
  };
  return table(phrase('great-powers.sheet-prices'), rows[view.position.stage]);
}
