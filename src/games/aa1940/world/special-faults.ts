/** What the keys of Global's special rules must agree on. */

import { distinct, type Faults, idsOf } from '../../../kit/index.ts';
import { mustBe } from '../../axis-allies/index.ts';
import { economiesOf, economyAt } from './economies.ts';
import { isAircraft, isLand, NEUTRAL, otherSide, type Side } from './pieces.ts';
import { type PowerFigures, powersIn, type ScenarioFiles } from './scenario.ts';

type Ids = readonly (string | undefined)[];

export function mustBePowers({ powers }: ScenarioFiles, ids: Ids, faults: Faults): void {
  for (const id of ids.filter((each) => each !== undefined)) {
    faults.require(idsOf(powers.powers).includes(id), 'aa1940-faults.not-a-power', { id });
  }
}

function mustBeOfSide({ powers }: ScenarioFiles, side: Side, ids: Ids, faults: Faults): void {
  const known = idsOf(powers.powers.filter((power) => power.side === side));
  for (const id of ids.filter((each) => each !== undefined)) {
    faults.require(known.includes(id), 'aa1940-faults.not-one-of', { id, known });
  }
}

export function checkSpecialRules(files: ScenarioFiles, all: Faults): void {
  const powers = powersIn(files);
  const { exiles } = files.powers;
  const faults = all.at('powers');
  for (const [index, power] of powers.entries()) {
    checkTraits(files, power, all.at('traits', power.id));
    checkConfinement(files, power, faults.at('powers', index));
    checkEconomies(files, power, faults.at('powers', index, 'economies'));
  }
  for (const [index, { side, guardians }] of exiles.entries()) {
    mustBeOfSide(files, side, guardians, faults.at('exiles', index, 'guardians'));
  }
  mustBePowers(files, Object.keys(files.traits), all.at('traits'));
  // Positions have one count of tokens, and one Mongolia.
  for (const key of ['kamikazes', 'pact'] as const) {
    all.at('traits').require(powers.filter((power) => power[key]).length <= 1, 'aa1940-faults.one-power-only', { key });
  }
  const others = idsOf([...exiles, ...powers.flatMap(({ economies = [] }) => economies.slice(1))]);
  faults.eachOnce(distinct(others), [...others, ...idsOf(powers), NEUTRAL]);
}

function checkTraits(files: ScenarioFiles, power: PowerFigures, faults: Faults): void {
  const { side, faces_as_one, pact, provoked_by_war } = power;
  const rivals = {
    faces_as_one,
    admits_enemies_of: [power.admits_enemies_of],
    keep_off: [power.keep_off],
    pact: [pact?.with],
    provoked_by_war: [provoked_by_war?.by],
    slow_to_declare_on: power.slow_to_declare_on,
  };
  for (const [key, ids] of Object.entries(rivals)) mustBeOfSide(files, otherSide(side), ids, faults.at(key));
  mustBeOfSide(files, side, provoked_by_war?.on ?? [], faults.at('provoked_by_war'));
  faults.at('faces_as_one').require(side === 'axis' || faces_as_one.length === 0, 'aa1940-faults.axis-only');
  const { spaces } = files.map;
  mustBe(faults.at('pact'), 'land', pact?.also_broken_in ?? [], spaces);
  mustBe(faults.at('war_factories'), 'land', power.war_factories, spaces);
}

/** G8, G18 to G20 */
function checkConfinement(files: ScenarioFiles, power: PowerFigures, faults: Faults): void {
  const { map } = files;
  const { side, keep_out, may_also_enter = [], buys, road, industry } = power;
  mustBeOfSide(files, otherSide(side), [keep_out?.until_war_with], faults.at('keep_out'));
  mustBe(faults.at('keep_out'), 'sea', keep_out?.zones ?? [], map.spaces);
  mustBe(faults.at('may_also_enter'), 'land', may_also_enter, map.spaces);
  mustBe(faults.at('road'), 'land', road?.through ?? [], map.spaces);
  const buysNoShip = buys && [...buys, ...(road?.buys ?? [])].every((unit) => isLand(unit) || isAircraft(unit));
  faults.at('buys').require(industry || buysNoShip, 'aa1940-faults.ships-need-industry');
}

/** G23 */
function checkEconomies({ map }: ScenarioFiles, power: PowerFigures, faults: Faults): void {
  const { id, capital, economies } = power;
  if (!economies) return;
  const [first, second] = economies;
  const isPair = economies.length === 2 && first?.board === 'europe' && second?.board === 'pacific';
  faults.require(isPair && first.id === id && first.capital === capital, 'aa1940-faults.two-economies');
  for (const [index, economy] of economies.entries()) {
    const seat = map.spaces.find((space) => space.id === economy.capital);
    const at = faults.at(index, 'capital');
    at.require(seat?.original === id, 'aa1940-faults.capital-unmarked', { capital: economy.capital, id });
    if (seat?.original !== id) continue;
    const holder = economyAt(economiesOf(power), seat);
    at.require(holder.id === economy.id, 'aa1940-faults.capital-elsewhere', { capital: economy.capital });
    mustBe(faults.at(index, 'also'), 'land', economy.also, map.spaces);
  }
}
