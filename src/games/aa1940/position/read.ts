import { byId, byKey, distinct, only, positionReader } from '../../../kit/index.ts';
import { contentsOf, type StandingTest, standingOf } from '../../axis-allies/index.ts';
import { GOODS, type Power, TARGETS, UNITS } from '../world/pieces.ts';
import type { Space } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { type WrittenPosition, type WrittenSpace, writtenPositionSchema } from '../world/written-position.ts';
import { checkIds, checkPosition } from './faults.ts';
import { defined, ifAny, type Position, type SpaceState } from './position.ts';
import { Situation } from './situation.ts';

export function readerOfPositions(
  world: World,
  isStandingOrder: StandingTest<Situation>,
): (input: unknown) => Position {
  return positionReader({
    // What a space inherits depends on what is written of it, so the base is laid under it only in `complete`.
    under: () => ({}),
    keepsNull: true,
    schema: writtenPositionSchema,
    checkIds: (written, faults) => checkIds(world, written, faults),
    complete: (written, { base }) => completePosition(world, { ...written, base }),
    check: (position, faults) => checkPosition(new Situation(world, position), isStandingOrder, faults),
  });
}

/** Each key of `patch` replaces its base's: per power in `wars` and `treasury`, per key of a space in `spaces`. */
function completePosition(world: World, patch: WrittenPosition): Position {
  const { opening } = world.files;
  const { round, turn, wars, kamikaze, mongolia } = opening;
  const base: WrittenPosition = patch.base === 'opening' ? opening : { round, turn, wars, kamikaze, mongolia };
  const given = { ...base, ...patch };
  const enemies = { ...base.wars, ...patch.wars };
  const money = { ...base.treasury, ...patch.treasury };
  const spaces = byId(world.spaces, (space) => {
    const first = opening.spaces?.[space.id] ?? {};
    const below = patch.base === 'opening' ? first : { owner: first.owner, neutral: first.neutral };
    return completeSpace(space, below, patch.spaces?.[space.id] ?? {});
  });
  return defined({
    round: given.round ?? 1,
    turn: given.turn ?? (world.powers[0] as Power),
    phase: patch.phase ?? (world.options.bid > 0 ? 'bid' : (base.phase ?? 'combat')),
    wars: byKey(world.powersOf('axis'), (power) => distinct(enemies[power] ?? [])),
    treasury: byId(world.economies, ({ id }) => money[id] ?? 0),
    powers: given.powers ?? {},
    provoked: given.provoked ?? [],
    achieved: given.achieved ?? [],
    claim: given.claim ?? null,
    winner: given.winner ?? null,
    standing: standingOf(given.standing),
    spaces,
    bought: ifAny(only(given.bought ?? {}, GOODS)),
    declared: ifAny(given.declared),
    ask: given.ask,
    question: given.question ?? undefined,
    combat: given.combat ?? undefined,
    ...(world.isGlobal && globalKeys(given)),
  });
}

function globalKeys(given: WrittenPosition): Partial<Position> {
  return {
    forfeited: given.forfeited ?? [],
    kamikaze: given.kamikaze ?? 0,
    mongolia: given.mongolia ?? 'waiting',
    claim_pacific: given.claim_pacific ?? null,
    bought_pacific: ifAny(only(given.bought_pacific ?? {}, GOODS)),
  };
}

function completeSpace(space: Space, below: WrittenSpace, patch: WrittenSpace): SpaceState {
  const given = { ...below, ...patch };
  return defined({
    ...controlOf(space, given, patch),
    facilities: given.facilities ?? [],
    damage: ifAny(only(given.damage ?? {}, TARGETS)),
    ...contentsOf(given, UNITS),
    guests: ifAny(given.guests),
    was: given.was ?? undefined,
    spent: ifAny(only(given.spent ?? {}, UNITS)),
    spent_cargo: given.spent_cargo ?? undefined,
    flying: ifAny(given.flying),
    trapped: given.trapped ? only(given.trapped, UNITS) : undefined,
  });
}

type Control = Pick<SpaceState, 'owner' | 'neutral' | 'attacked'>;

/** Giving a neutral an owner ends its neutrality, and the other way about. */
function controlOf(space: Space, given: WrittenSpace, patch: WrittenSpace): Control {
  const owner = patch.neutral && !patch.owner ? null : (given.owner ?? null);
  if (owner !== null || space.type === 'sea') return { owner };
  const neutral = given.neutral ?? space.neutral;
  if (!neutral) return { owner: space.original ?? null };
  return { owner, neutral, attacked: given.attacked ? true : undefined };
}
