/** A family's balance sheet. */

import { sum } from '../../../base/collections.ts';
import { type Phrase, phrase, type Value } from '../../../base/phrase.ts';
import type { Table } from '../../../kit/views.ts';
import type { Standpoint } from '../checks/objection.ts';
import { annexObjection, sphereObjection } from '../checks/politics.ts';
import { auctionBonus, incomeOf, scoreOf } from '../economy.ts';
import { armyForce, combatPower } from '../forces.ts';
import { armyName, familyName, motionText, placeName, powerName, unitList, WORK_NAMES } from '../mentions.ts';
import { armyOf, familyOf, IMPROVEMENTS, powerOf, provinceOf, seaOf } from '../position.ts';
import {
  armiesOf,
  armyLimit,
  bySeniority,
  causesAttrition,
  guardPost,
  hasImprovement,
  provincesOf,
  provincesWhere,
} from '../realm.ts';
import { revoltChance } from '../stages/revolts.ts';

export function table(title: Phrase, columns: readonly string[], rows: Table['rows']): Table {
  return { title, columns: columns.map((code) => phrase(code)), rows };
}

export function balanceSheet(at: Standpoint): Table[] {
  if (powerOf(at.position, at.power).out) return [];
  const tables = [
    agenda(at),
    house(at),
    council(at),
    armies(at),
    provinces(at),
    dependencies(at),
    fleets(at),
    prices(at),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function agenda({ position, power }: Standpoint): Table {
  return table(
    phrase('great-powers.agenda-title', { power: powerName(power) }),
    ['great-powers.column-number', 'great-powers.column-motion', 'great-powers.column-proposer'],
    powerOf(position, power).motions.map((motion, index) => [index + 1, motionText(motion), familyName(motion.by)]),
  );
}

function house({ world, position, family, power }: Standpoint): Table {
  const { treasury, hired, guard, guardPower } = familyOf(position, family);
  const { levies } = powerOf(position, power);
  const post = guardPost(position, family);
  const rows: [string, Value][] = [
    ['great-powers.row-treasury', treasury],
    ['great-powers.row-income', sum(incomeOf(world, position, family).map((income) => income.amount))],
    [
      'great-powers.row-guard',
      phrase('great-powers.guard-state', { guard, army: post && armyName(post), power: guardPower }),
    ],
    ['great-powers.row-bonus', auctionBonus(world, position, family)],
  ];
  if (hired > 0) rows.push(['great-powers.row-hired', hired]);
  if (levies > 0) rows.push(['great-powers.row-levies', levies]);
  const title = phrase('great-powers.sheet-house', { family: familyName(family) });
  return table(
    title,
    [],
    rows.map(([code, value]) => [phrase(code), value]),
  );
}

function council({ world, position, power }: Standpoint): Table {
  const { freedom, militiaPower, ruler } = powerOf(position, power);
  return table(
    phrase('great-powers.sheet-council', { power: powerName(power), freedom, militiaPower }),
    [
      'great-powers.column-family',
      'great-powers.column-influence',
      'great-powers.column-talents',
      'great-powers.column-score',
    ],
    bySeniority(world, position, power).map((family) => {
      const { influence, treasury } = familyOf(position, family);
      const name =
        family === ruler ? phrase('great-powers.ruling', { family: familyName(family) }) : familyName(family);
      return [name, influence, treasury, scoreOf(world, position, family)];
    }),
  );
}

function armies({ world, position, power }: Standpoint): Table {
  const ids = armiesOf(position, power);
  return table(
    phrase('great-powers.sheet-armies', { count: ids.length, limit: armyLimit(world, position, power) }),
    ['great-powers.column-army', 'great-powers.column-place', 'great-powers.column-units', 'great-powers.column-power'],
    ids.map((id) => {
      const { at, commander, immuneUntil, units } = armyOf(position, id);
      const province = provinceOf(position, at);
      const immunity = immuneUntil >= position.turn ? immuneUntil : undefined;
      return [
        phrase('great-powers.army-cell', { army: armyName(id), family: familyName(commander), immunity }),
        phrase('great-powers.camp-cell', {
          place: placeName(at),
          siege: province.siege === id,
          attrition: causesAttrition(province, power),
        }),
        unitList(units),
        combatPower(armyForce(world, position, id)),
      ];
    }),
  );
}

function provinces({ world, position, power }: Standpoint): Table {
  const { capital } = powerOf(position, power);
  return table(
    phrase('great-powers.sheet-provinces'),
    [
      'great-powers.column-province',
      'great-powers.column-population',
      'great-powers.column-loyalty',
      'great-powers.column-state',
    ],
    provincesOf(world, position, power).map((place) => {
      const province = provinceOf(position, place);
      const { governor, occupier, siege, revolt, post } = province;
      const risk = occupier || revolt > 0 ? 0 : revoltChance(world.tables, province);
      const state = [
        ...(place === capital ? [phrase('great-powers.state-capital')] : []),
        ...(place !== capital && !governor ? [phrase('great-powers.state-no-governor')] : []),
        ...(governor ? [phrase('great-powers.state-governor', { family: familyName(governor) })] : []),
        ...IMPROVEMENTS.filter((each) => each !== 'post' && hasImprovement(province, each)).map(
          (each) => WORK_NAMES[each],
        ),
        ...(post ? [phrase('great-powers.state-post', { family: familyName(post) })] : []),
        ...(revolt > 0
          ? [phrase('great-powers.state-revolt', { last: revolt >= world.tables.revolt.turnsToSecede })]
          : []),
        ...(occupier ? [phrase('great-powers.state-occupied', { power: powerName(occupier) })] : []),
        ...(siege ? [phrase('great-powers.state-siege', { army: armyName(siege) })] : []),
      ];
      return [
        placeName(place),
        province.population,
        phrase('great-powers.loyalty-cell', { loyalty: province.loyalty, risk }),
        state,
      ];
    }),
  );
}

function dependencies(at: Standpoint): Table {
  const { world, position, power } = at;
  const asRuler = { ...at, family: powerOf(position, power).ruler };
  const places = provincesWhere(world, position, ({ patron, occupier }) => patron === power || occupier === power);
  return table(
    phrase('great-powers.sheet-dependencies'),
    [],
    places.map((place) => {
      const { occupier } = provinceOf(position, place);
      if (occupier !== power)
        return [placeName(place), phrase('great-powers.state-client', { occupier: occupier && powerName(occupier) })];
      const choices = { annex: !annexObjection(asRuler, place), sphere: !sphereObjection(asRuler, place) };
      return [placeName(place), phrase('great-powers.state-ours', choices)];
    }),
  );
}

function fleets({ world, position, power }: Standpoint): Table {
  const seas = world.seas.filter((sea) => seaOf(position, sea).control === power);
  return table(
    phrase('great-powers.sheet-fleets'),
    [],
    seas.map((sea) => [placeName(sea), seaOf(position, sea).fleet]),
  );
}

/** What can be bought in the stage that is due. */
function prices({ world: { tables }, position, family }: Standpoint): Table {
  const works = [...IMPROVEMENTS, 'games'] as const;
  const rows: Readonly<Record<string, Table['rows']>> = {
    decisions: familyOf(position, family).guard ? [] : [[phrase('great-powers.cost-guard'), tables.costs.guard]],
    council: [[phrase('great-powers.price-mercenary'), tables.auction.minBid]],
    actions: [
      ...works.map((work) => [WORK_NAMES[work], tables.costs[work]]),
      [phrase('great-powers.price-squadron'), tables.costs.squadron],
    ],
  };
  return table(phrase('great-powers.sheet-prices'), [], rows[position.stage] ?? []);
}
