import { type Fault, throwFaults } from '../../../kit/faults.ts';
import { only, pooled, sizeOf, withForce } from '../../axis-allies/force.ts';
import { under } from '../../axis-allies/scenario-parts.ts';
import { type Forces, PIECES, POWERS, type Power, SHIPS, TROOPS } from './pieces.ts';
import { isContested, isolationIsOver, type Position, type SpaceState } from './position.ts';
import { type PositionPatch, positionPatchSchema, type SpacePatch } from './position-patch.ts';
import type { Space } from './scenario.ts';
import type { World } from './world.ts';

/** Says what is wrong with a line of a power's standing orders, if anything is. */
export type StandingCheck = (power: Power, text: string) => string | undefined;

export function readPosition(world: World, input: unknown, checkStanding: StandingCheck): Position {
  const patch = positionPatchSchema.parse(input);
  const position = layPosition(world, patch.base === 'opening' ? world.files.opening : {}, patch);
  throwFaults(positionFaults(world, patch, position, checkStanding));
  return position;
}

/** Each key of `patch` replaces the base's: per power in `treasury` and `standing`, per key of a space in `spaces`. */
export function layPosition(world: World, base: PositionPatch, patch: PositionPatch): Position {
  const given = { ...base, ...patch };
  const { round = 1, turn = world.powers[0] as Power, submarine_warfare = false } = given;
  const money = { ...base.treasury, ...patch.treasury };
  const standing = Object.entries({ ...base.standing, ...patch.standing }).filter(([, lines]) => lines.length > 0);
  const isProvoked = submarine_warfare && world.options.usw_is_war;
  const spaces = world.spaces.map((space) => [
    space.id,
    laySpace(world, space, { ...base.spaces?.[space.id], ...patch.spaces?.[space.id] }),
  ]);
  return {
    round,
    turn,
    treasury: Object.fromEntries(world.powers.map((power) => [power, money[power] ?? 0])) as Record<Power, number>,
    usa_at_war: given.usa_at_war === true || isProvoked || isolationIsOver(world, round, turn),
    submarine_warfare,
    just_declared: submarine_warfare && given.just_declared === true,
    revolution: given.revolution ?? null,
    winner: given.winner ?? null,
    standing: Object.fromEntries(standing),
    spaces: Object.fromEntries(spaces),
  };
}

function laySpace(world: World, space: Space, patch: SpacePatch): SpaceState {
  const { owner = space.owner, closed = false, shared = false } = patch;
  const units = withoutZeros(patch.units ?? {});
  const cargo = (patch.cargo ?? []).map((each) => ({ transport: each.transport, units: withoutZeros(each.units) }));
  const isEntered = owner !== null || Object.keys(units).length > 0;
  return {
    owner,
    contested: isContested(world, space.id, { units, shared }),
    mobilised: world.isMinorCapital(space.id) && (patch.mobilised ?? isEntered),
    closed,
    shared,
    units,
    cargo: cargo.filter((each) => Object.keys(each.units).length > 0),
  };
}

function withoutZeros(forces: Forces): Forces {
  const present = POWERS.filter((power) => forces[power]);
  return present.reduce<Forces>((kept, power) => withForce(kept, power, only(forces[power], PIECES)), {});
}

export function positionFaults(
  world: World,
  patch: PositionPatch,
  position: Position,
  checkStanding: StandingCheck,
): Fault[] {
  const faults: Fault[] = [];
  for (const id of Object.keys(patch.spaces ?? {})) {
    const path = ['spaces', id];
    if (!world.has(id)) faults.push({ path, message: `the map has no space "${id}"` });
    else faults.push(...spaceFaults(world, id, position.spaces[id] as SpaceState).map(under(path)));
  }
  for (const power of POWERS) {
    for (const [index, text] of (position.standing[power] ?? []).entries()) {
      const message = checkStanding(power, text);
      if (message) faults.push({ path: ['standing', power, index], message });
    }
  }
  if (position.revolution === 'happened' && position.turn === 'russia') {
    faults.push({ path: ['turn'], message: 'Russia has no turns after the revolution (R3)' });
  }
  return faults;
}

function spaceFaults(world: World, id: string, state: SpaceState): Fault[] {
  const isSea = world.isSea(id);
  const faults: Fault[] = [];
  const fault = (key: string, message: string): number => faults.push({ path: [key], message });
  const strays = Object.keys(only(pooled(state.units), isSea ? TROOPS : SHIPS)).join(', ');
  if (strays) fault('units', isSea ? `${strays} at sea belongs under "cargo"` : `${strays} can't stand in a territory`);
  if (isSea && state.owner) fault('owner', 'a sea zone has no owner');
  if (state.closed && state.shared) fault('shared', 'a territory is closed (R5) or shared (R6), not both');
  if ((state.closed || state.shared) && state.owner !== 'russia') {
    fault('owner', 'the owner of a closed or shared territory is russia (R5, R6)');
  }
  return [...faults, ...cargoFaults(world, state)];
}

function cargoFaults(world: World, { cargo, units }: SpaceState): Fault[] {
  const loaded = new Map<Power, number>();
  return cargo.flatMap(({ transport, units: aboard }, index) => {
    const messages: string[] = [];
    const load = pooled(aboard);
    loaded.set(transport, (loaded.get(transport) ?? 0) + 1);
    if ((loaded.get(transport) ?? 0) > (units[transport]?.transport ?? 0)) {
      messages.push(`${transport} has no transport here for this cargo; count it under "units" too`);
    }
    if (sizeOf(load) > world.transportCapacity || sizeOf(only(load, SHIPS)) > 0) {
      messages.push(`a transport carries at most ${world.transportCapacity} land units or fighters (T1)`);
    }
    if ((Object.keys(aboard) as Power[]).some((power) => world.sideOf(power) !== world.sideOf(transport))) {
      messages.push('a transport carries only the units of its own side (T4)');
    }
    return messages.map((message) => ({ path: ['cargo', index], message }));
  });
}
