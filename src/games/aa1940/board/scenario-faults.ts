/** What a scenario's files must agree on, beyond each one's own shape. */

import type { Fault } from '../../../kit/faults.ts';
import { chartFaults, eachOnce, idsOf, mustBe, type Path, seatingFaults, unless } from '../shared/scenario-parts.ts';
import type { Canal, Objective, PowerFigures, ScenarioFiles, Space, UnitFigures } from './scenario.ts';
import { isDamaged, isShip, NEUTRAL, SIDES, UNITS, WORKS } from './units.ts';

export function scenarioFaults({ map, units, powers, objectives }: ScenarioFiles): Fault[] {
  const check = new CrossCheck(new Map(map.spaces.map((space) => [space.id, space])), idsOf(powers.powers));
  const losable = UNITS.filter((unit) => !isDamaged(unit));
  const aims = idsOf(objectives.objectives);
  const isEachSideManned = SIDES.every((side) => powers.powers.some((power) => power.side === side));
  return [
    ...chartFaults(map.spaces, check.spaces),
    ...map.spaces.flatMap((space, index) => check.space(space, ['map', 'spaces', index])),
    ...map.canals.flatMap((canal, index) => check.canal(canal, ['map', 'canals', index])),
    ...eachOnce(UNITS, idsOf(units.units), ['units', 'units']),
    ...units.units.flatMap((unit, index) => unitFaults(unit, ['units', 'units', index])),
    ...eachOnce(WORKS, idsOf(units.facilities), ['units', 'facilities']),
    ...eachOnce(losable, units.loss_order, ['units', 'loss_order']),
    ...eachOnce([...new Set(check.powers)], check.powers, ['powers', 'powers']),
    ...unless(isEachSideManned, ['powers', 'powers'], 'each side needs a power'),
    ...eachOnce(SIDES, idsOf(powers.sides), ['powers', 'sides']),
    ...powers.powers.flatMap((power, index) => check.power(power, ['powers', 'powers', index])),
    ...seatingFaults(powers.seats),
    ...check.arePowers(Object.values(powers.seats).flat(2), ['powers', 'seats']),
    ...eachOnce([...new Set(aims)], aims, ['objectives', 'objectives']),
    ...objectives.objectives.flatMap((aim, index) => check.objective(aim, ['objectives', 'objectives', index])),
  ];
}

function unitFaults({ id, attack, defence }: UnitFigures, path: Path): Fault[] {
  if (id === 'aa-gun' || id === 'transport') return unless(attack + defence === 0, path, `"${id}" never fights (C7)`);
  return unless(defence > 0 && (attack > 0 || isShip(id)), path, `"${id}" needs an attack and a defence (C4)`);
}

type Ids = readonly (string | undefined)[];

class CrossCheck {
  constructor(
    readonly spaces: ReadonlyMap<string, Space>,
    readonly powers: readonly string[],
  ) {}

  arePowers(ids: Ids, path: Path): Fault[] {
    return ids.flatMap((id) => unless(!id || this.powers.includes(id), path, `"${id}" is not a power of the scenario`));
  }

  space({ type, original, neutral, ipc, victory_city, convoy }: Space, path: Path): Fault[] {
    if (type === 'sea') {
      return unless(
        !original && !neutral && !victory_city && ipc === 0,
        path,
        'a sea zone has no original, neutral, victory_city or ipc',
      );
    }
    return [
      ...unless(!original !== !neutral, path, 'a territory has either "original" or "neutral" (L1)'),
      ...unless(!convoy, [...path, 'convoy'], 'only a sea zone is a convoy zone (I2)'),
      ...this.arePowers([original], [...path, 'original']),
    ];
  }

  canal({ between: [one, other], control }: Canal, path: Path): Fault[] {
    return [
      ...this.are('sea', [one, other], [...path, 'between']),
      ...this.are('land', control, [...path, 'control']),
      ...unless(this.spaces.get(one)?.neighbours.includes(other) ?? true, path, `"${one}" doesn't touch "${other}"`),
    ];
  }

  power({ id, capital, provoked_by, peace_zones = [], patrol_zones }: PowerFigures, path: Path): Fault[] {
    const isOwn = capital === null || this.spaces.get(capital)?.original === id;
    return [
      ...unless(id !== NEUTRAL, [...path, 'id'], `"${NEUTRAL}" stands for the neutrals' armies`),
      ...unless(isOwn, [...path, 'capital'], `the map must give "${capital}" the original owner "${id}"`),
      ...this.are('land', provoked_by, [...path, 'provoked_by']),
      ...this.are('sea', [...peace_zones, ...patrol_zones], path),
    ];
  }

  objective(aim: Objective, path: Path): Fault[] {
    return [
      ...this.arePowers([aim.power, aim.not_at_war, aim.at_war === true ? undefined : aim.at_war], path),
      ...this.are(
        'land',
        [...(aim.each ?? []), ...aim.holds, ...aim.side_holds, aim.land_unit_in, aim.not_allied],
        path,
      ),
      ...this.are('sea', [...aim.no_warships, ...aim.no_surface_warships], path),
      ...unless(
        !UNITS.some((unit) => isShip(unit) && aim.muster?.[unit]),
        [...path, 'muster'],
        'no ship musters (L12)',
      ),
    ];
  }

  private are(type: Space['type'], ids: Ids, path: Path): Fault[] {
    return ids.flatMap((id) => (id ? mustBe(type, id, path, this.spaces) : []));
  }
}
