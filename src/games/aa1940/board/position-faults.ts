/** What is wrong with a position that has the right shape. */

import { only, plus, pooled, tally } from '../../../kit/board/counts.ts';
import type { Fault } from '../../../kit/faults.ts';
import { berthsOf } from '../shared/cargo.ts';
import { idsOf, type Path, under, unless } from '../shared/scenario-parts.ts';
import type { Position, PositionPatch, SpaceState } from './position.ts';
import { fitsTransport, LAND, NEUTRAL, type Power, SHIPS, TARGETS, targetOf, UNITS, type Unit } from './units.ts';
import type { World } from './world.ts';

/** Says what is wrong with a line of a power's standing orders, if anything is. */
export type StandingCheck = (power: Power, text: string) => string | undefined;

export function positionFaults(
  world: World,
  patch: PositionPatch,
  position: Position,
  checkStanding: StandingCheck,
): Fault[] {
  const strangers = idFaults(world, patch);
  if (strangers.length > 0) return strangers;
  const standing = Object.entries(position.standing).flatMap(([power, lines]) =>
    lines.flatMap((text, index) => {
      const message = checkStanding(power, text);
      return message ? [{ path: ['standing', power, index], message }] : [];
    }),
  );
  const spaces = Object.keys(patch.spaces ?? {}).flatMap((id) => {
    const state = position.spaces[id] as SpaceState;
    const faults = [...(world.isSea(id) ? zoneFaults : territoryFaults)(world, state), ...moverFaults(position, state)];
    return faults.map(under(['spaces', id]));
  });
  const isMidTurn = position.phase === 'noncombat' || !(position.bought || position.declared);
  return [
    ...standing,
    ...spaces,
    ...unless(isMidTurn, ['phase'], '"bought" and "declared" need the phase "noncombat"'),
  ];
}

function among(known: readonly string[], given: readonly (string | null | undefined)[], path: Path): Fault[] {
  return given.flatMap((id) =>
    unless(typeof id !== 'string' || known.includes(id), path, `"${id}" is not one of ${known.join(', ')}`),
  );
}

function idFaults(world: World, patch: PositionPatch): Fault[] {
  const { powers, holders } = world;
  const spaces = Object.entries(patch.spaces ?? {}).flatMap(([id, space]) => {
    const carriers = (space.cargo ?? []).flatMap((cargo) => [cargo.transport, ...Object.keys(cargo.units)]);
    const faults = [
      ...unless(world.has(id), [], `the map has no space "${id}"`),
      ...unless(!(space.owner && space.neutral), ['neutral'], 'a territory has an owner or is neutral, not both'),
      ...among(powers, [space.owner], ['owner']),
      ...among(holders, [space.was], ['was']),
      ...among(holders, Object.keys(space.units ?? {}), ['units']),
      ...among(powers, carriers, ['cargo']),
    ];
    return faults.map(under(['spaces', id]));
  });
  const capitals = Object.entries(patch.powers ?? {}).flatMap(([power, { capital }]) => {
    const isOwn = capital === null || (world.has(capital) && world.space(capital).original === power);
    return unless(isOwn, ['powers', power, 'capital'], `"${capital}" is not an original territory of ${power}`);
  });
  const tables = (['treasury', 'powers', 'standing'] as const).flatMap((key) =>
    among(powers, Object.keys(patch[key] ?? {}), [key]),
  );
  return [
    ...among(powers, [patch.turn], ['turn']),
    ...among(powers, [patch.claim?.turn], ['claim', 'turn']),
    ...among(world.powersOf('axis'), Object.keys(patch.wars ?? {}), ['wars']),
    ...among(world.powersOf('allies'), Object.values(patch.wars ?? {}).flat(), ['wars']),
    ...among(powers, patch.provoked ?? [], ['provoked']),
    ...among(powers, patch.declared ?? [], ['declared']),
    ...among(idsOf(world.files.objectives.objectives), patch.achieved ?? [], ['achieved']),
    ...tables,
    ...capitals,
    ...spaces,
  ];
}

function straysOf({ units }: SpaceState, strays: readonly Unit[]): string {
  return Object.keys(only(pooled(units), strays)).join(', ');
}

function territoryFaults(world: World, state: SpaceState): Fault[] {
  const ships = straysOf(state, SHIPS);
  const damages = TARGETS.flatMap((target) => {
    const [facility, twin] = state.facilities.filter((each) => targetOf(each) === target);
    const most = facility ? world.facility(facility).max_damage : 0;
    const why = facility ? `it takes at most ${most} damage (R3)` : 'there is no such facility here';
    return [
      ...unless(!twin, ['facilities'], `a territory has at most one ${target} (U3)`),
      ...unless((state.damage?.[target] ?? 0) <= most, ['damage', target], why),
    ];
  });
  return [
    ...unless(!ships, ['units'], `${ships} can't stand in a territory`),
    ...unless(state.cargo.length === 0, ['cargo'], 'only a sea zone has cargo'),
    ...unless(!state.units[NEUTRAL] || state.attacked, ['units'], 'a neutral shows its army only once "attacked" (N3)'),
    ...damages,
  ];
}

function zoneFaults(world: World, state: SpaceState): Fault[] {
  const troops = straysOf(state, LAND);
  const isBare = !state.owner && !state.damage && state.facilities.length === 0 && !state.units[NEUTRAL];
  const cargoes = state.cargo.flatMap(({ transport, units }, index) => {
    const path = ['cargo', index];
    const berths = berthsOf(units, world.powers, UNITS);
    const loaded = state.cargo.slice(0, index + 1).filter((each) => each.transport === transport).length;
    const isOwnSide = berths.every(({ power }) => world.sideOf(power) === world.sideOf(transport));
    return [
      ...unless(
        loaded <= (state.units[transport]?.transport ?? 0),
        path,
        `${transport} has no transport here for this cargo; count it under "units" too`,
      ),
      ...unless(
        fitsTransport(berths.map(({ unit }) => unit)),
        path,
        'a transport carries one land unit plus one infantry (M11)',
      ),
      ...unless(isOwnSide, path, 'a transport carries only the units of its own side (M12)'),
    ];
  });
  return [
    ...unless(isBare, [], 'a sea zone has no owner, facility or neutral army'),
    ...unless(!troops, ['units'], `${troops} at sea belongs under "cargo"`),
    ...cargoes,
  ];
}

function moverFaults({ turn, phase }: Position, state: SpaceState): Fault[] {
  const { was, spent, flying, trapped, spent_cargo } = state;
  const marked = plus(plus(spent, trapped), tally((flying ?? []).map((flight) => flight.unit)));
  const surplus = UNITS.filter((unit) => (marked[unit] ?? 0) > (state.units[turn]?.[unit] ?? 0)).join(', ');
  const isMidTurn = phase === 'noncombat' || !(was || spent || flying || trapped || spent_cargo);
  return [
    ...unless(isMidTurn, [], '"was", "spent", "flying" and "trapped" need the phase "noncombat"'),
    ...unless(!surplus, ['units'], `more ${surplus} is spent, flying or trapped than ${turn} has here`),
  ];
}
