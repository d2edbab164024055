import { only, withForce } from '../../../kit/board/counts.ts';
import { defined, ifAny, type Position, type PositionPatch, type SpacePatch, type SpaceState } from './position.ts';
import type { Space } from './scenario.ts';
import { type Forces, GOODS, type Power, TARGETS, UNITS } from './units.ts';
import type { World } from './world.ts';

/** Each key of `patch` replaces its base's: per power in `wars` and `treasury`, per key of a space in `spaces`. */
export function layPosition(world: World, patch: PositionPatch): Position {
  const { opening } = world.files;
  const { round, turn, wars } = opening;
  const base: PositionPatch = patch.base === 'opening' ? opening : { round, turn, wars };
  const given = { ...base, ...patch };
  const enemies = { ...base.wars, ...patch.wars };
  const money = { ...base.treasury, ...patch.treasury };
  const spaces = world.spaces.map((space) => {
    const first = opening.spaces?.[space.id] ?? {};
    const below = patch.base === 'opening' ? first : { owner: first.owner, neutral: first.neutral };
    return [space.id, laySpace(space, below, patch.spaces?.[space.id] ?? {})];
  });
  return defined({
    round: given.round ?? 1,
    turn: given.turn ?? (world.powers[0] as Power),
    phase: given.phase ?? 'combat',
    wars: Object.fromEntries(world.powersOf('axis').map((power) => [power, [...new Set(enemies[power])]])),
    treasury: Object.fromEntries(world.powers.map((power) => [power, money[power] ?? 0])),
    powers: given.powers ?? {},
    provoked: given.provoked ?? [],
    achieved: given.achieved ?? [],
    claim: given.claim ?? null,
    winner: given.winner ?? null,
    standing: Object.fromEntries(Object.entries(given.standing ?? {}).filter(([, lines]) => lines.length > 0)),
    spaces: Object.fromEntries(spaces),
    bought: ifAny(only(given.bought ?? {}, GOODS)),
    declared: ifAny(given.declared),
  });
}

function laySpace(space: Space, below: SpacePatch, patch: SpacePatch): SpaceState {
  const given = { ...below, ...patch };
  const cargo = (given.cargo ?? []).map(({ transport, units }) => ({ transport, units: withoutZeros(units) }));
  return defined({
    ...controlOf(space, given, patch),
    facilities: given.facilities ?? [],
    damage: ifAny(only(given.damage ?? {}, TARGETS)),
    units: withoutZeros(given.units ?? {}),
    cargo: cargo.filter((each) => ifAny(each.units)),
    was: given.was ?? undefined,
    spent: ifAny(only(given.spent ?? {}, UNITS)),
    spent_cargo: given.spent_cargo ?? undefined,
    flying: ifAny(given.flying),
    trapped: given.trapped ? only(given.trapped, UNITS) : undefined,
  });
}

/** Giving a neutral an owner ends its neutrality, and the other way about. */
function controlOf(
  space: Space,
  given: SpacePatch,
  patch: SpacePatch,
): Pick<SpaceState, 'owner' | 'neutral' | 'attacked'> {
  const owner = patch.neutral && !patch.owner ? null : (given.owner ?? null);
  if (owner !== null || space.type === 'sea') return { owner };
  const neutral = given.neutral ?? space.neutral;
  if (!neutral) return { owner: space.original ?? null };
  return { owner, neutral, attacked: given.attacked ? true : undefined };
}

function withoutZeros(forces: Forces): Forces {
  return Object.keys(forces).reduce<Forces>((kept, power) => withForce(kept, power, only(forces[power], UNITS)), {});
}
