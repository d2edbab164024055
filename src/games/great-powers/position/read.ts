import { byKey, distinct, isRecord, only, positionReader, z } from '../../../kit/index.ts';
import { UNITS } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { checkPosition, checkPositionIds } from './faults.ts';
import { type Position, positionSchema, provinceSchema, seaSchema } from './position.ts';
import { Situation } from './situation.ts';

/** Whether the input itself has a value at this path, as against its base. */
type Gives = (...path: readonly string[]) => boolean;

export function readerOfPositions(world: World): (input: unknown) => Position {
  const { opening } = world.files;
  const spaces = z.strictObject({
    ...byKey(world.provinces, () => provinceSchema),
    ...byKey(world.seas, () => seaSchema.default(() => ({ fleet: 0 }))),
  });
  const read: (input: unknown) => Position = positionReader<Position, Position>({
    under(base) {
      if (base === 'empty') return emptied(new Situation(world, read(opening)));
      return base ? opening : {};
    },
    schema: positionSchema.extend({ spaces }),
    checkIds: (written, faults) => checkPositionIds(new Situation(world, written), faults),
    complete(written, { patch }) {
      const gives: Gives = (...path) => valueAt(patch, path) !== undefined;
      const now = new Situation(world, written);
      for (const settle of [settleProvinces, settleSeas, settlePowers, settleFamilies]) settle(now, gives);
      return written;
    },
    check: (position, faults) => checkPosition(new Situation(world, position), faults),
  });
  return read;
}

function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value) ?? undefined;
}

function emptied(now: Situation): Position {
  const { world, position } = now;
  position.armies = {};
  for (const family of world.families) now.family(family).treasury = 0;
  for (const place of world.seas) position.spaces[place] = { fleet: 0 };
  for (const place of world.provinces) {
    const { governor: _governor, post: _post, siege: _siege, ...province } = now.province(place);
    position.spaces[place] = { ...province, buildings: [], natives: 0 };
  }
  return position;
}

// What the input leaves unsaid follows from what it says: a province given away loses the base's governor.

function settleProvinces(now: Situation, gives: Gives): void {
  for (const place of now.world.provinces) {
    const province = now.province(place);
    province.buildings = distinct(province.buildings).sort();
    if (province.owner) province.loyalty ??= now.tables.annexedLoyalty;
    else delete province.loyalty;
    const isForeign = province.governor !== undefined && now.world.powerOf(province.governor) !== province.owner;
    if (isForeign && !gives('spaces', place, 'governor')) delete province.governor;
  }
}

function settleSeas(now: Situation, gives: Gives): void {
  for (const place of now.world.seas) {
    const sea = now.sea(place);
    if (!gives('spaces', place, 'fleet')) sea.fleet = sea.control ? Math.max(1, sea.fleet) : 0;
    else if (sea.fleet === 0 && !gives('spaces', place, 'control')) delete sea.control;
  }
}

function settlePowers(now: Situation, gives: Gives): void {
  const { world, position } = now;
  if (!gives('order')) position.order = position.order.filter((id) => !now.power(id).out);
  for (const id of world.powers) {
    const power = now.power(id);
    if (!gives('powers', id, 'militiaPower')) power.militiaPower = world.militiaPowerAt(power.freedom);
    if (gives('powers', id, 'capital') || now.province(power.capital).owner === id) continue;
    power.capital = now.mostPopulous(id) ?? power.capital;
  }
}

function settleFamilies(now: Situation, gives: Gives): void {
  for (const army of Object.values(now.position.armies)) {
    army.units = only(army.units, UNITS);
    if (army.units.guard && !gives('families', army.commander, 'guard')) now.family(army.commander).guard = true;
  }
  for (const id of now.world.families) {
    if (!gives('families', id, 'guardPower')) now.family(id).guardPower = now.guardPowerFor(id);
  }
}
