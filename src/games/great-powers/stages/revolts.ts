import type { Dice } from '../../../dice/dice.ts';
import type { RevoltCheck } from '../events.ts';
import { type Province, provinceOf } from '../position.ts';
import { armyAt, hasImprovement, provincesWhere } from '../realm.ts';
import type { Tables } from '../tables.ts';
import { hasProperty, known, neighbours, spaceOf } from '../world.ts';
import { settleLoss } from './downfall.ts';
import { dieOf } from './fleets.ts';
import { type Stage, shiftFreedom, shiftLoyalty, shiftPopulation } from './stage.ts';

/** V1: the lowest roll on which a province revolts. */
export function revoltsFrom(tables: Tables, loyalty: number, temple: boolean): number {
  return loyalty + 1 - (temple ? tables.revolt.temple : 0);
}

export function revoltChance(tables: Tables, province: Province): number {
  const [lowest, highest] = tables.revolt.roll;
  const faces = highest + 1 - revoltsFrom(tables, province.loyalty ?? 0, hasImprovement(province, 'temple'));
  return Math.min(1, Math.max(0, faces / (highest + 1 - lowest)));
}

/** V1 to V3, V7 */
export function checkRevolts(stage: Stage, dice: Dice): void {
  const checks: RevoltCheck[] = [];
  for (const place of stage.world.provinces) {
    const province = provinceOf(stage.now, place);
    const power = province.owner;
    if (power && province.revolt > 0) {
      province.revolt += 1;
      stage.events.push({ kind: 'still-in-revolt', power, place });
    } else if (power && !province.occupier) {
      const check = rollRisk(stage, dice, place, power);
      checks.push(check);
      if (check.revolts) breakOut(stage, place, power);
    }
  }
  stage.events.push({ kind: 'revolt-checks', checks });
}

function rollRisk({ world: { tables }, now }: Stage, dice: Dice, place: string, owner: string): RevoltCheck {
  const province = provinceOf(now, place);
  const loyalty = province.loyalty ?? 0;
  const temple = hasImprovement(province, 'temple');
  const atLeast = revoltsFrom(tables, loyalty, temple);
  // The die is the owner's, so its hit is the province staying quiet: the luck figures count hits as good fortune.
  const target = revoltChance(tables, province) > 0 ? { atMost: atLeast - 1 } : undefined;
  const roll = dice.rollOne({ kind: 'revolt', place, by: owner, ...dieOf(tables.revolt.roll), target });
  return { place, loyalty, temple, roll, revolts: roll >= atLeast };
}

function breakOut(stage: Stage, place: string, power: string): void {
  const army = armyAt(stage.now, place);
  if (army) {
    suppress(stage, place, army, true);
    return;
  }
  provinceOf(stage.now, place).revolt = 1;
  stage.events.push({ kind: 'revolted', power, place });
}

/** V4 */
export function suppressRevolts(stage: Stage): void {
  for (const place of provincesWhere(stage.world, stage.now, (province) => province.revolt > 0)) {
    const army = armyAt(stage.now, place);
    if (army) suppress(stage, place, army, false);
  }
}

/** V2, V7 */
function suppress(stage: Stage, place: string, army: string, atOnce: boolean): void {
  const { population, freedom, loyalty } = stage.world.tables.suppression;
  const province = provinceOf(stage.now, place);
  province.revolt = 0;
  shiftPopulation(province, population);
  shiftLoyalty(province, loyalty);
  shiftFreedom(stage, known(province.owner, place), freedom);
  stage.events.push({ kind: 'suppressed', army, place, atOnce });
}

/** V5, V6, V8: all are judged on the map before any of them. */
export function secede(stage: Stage): void {
  const { world, now } = stage;
  const { turnsToSecede, invasionLoyalty } = world.tables.revolt;
  const secessions = provincesWhere(world, now, (province) => province.revolt >= turnsToSecede).map((place) => ({
    place,
    power: known(provinceOf(now, place).owner, place),
    isInvaded: isFrontier(stage, place),
  }));
  for (const { place, power, isInvaded } of secessions) {
    now.spaces[place] = independent(stage, place, isInvaded);
    stage.events.push({ kind: isInvaded ? 'invaded' : 'seceded', power, place });
  }
  for (const { place, power } of secessions.filter(({ isInvaded }) => isInvaded)) {
    const provinces = neighbours(world, place, 'province').map((next) => provinceOf(now, next));
    for (const province of provinces.filter(({ owner }) => owner === power)) shiftLoyalty(province, invasionLoyalty);
  }
  for (const power of new Set(secessions.map((secession) => secession.power))) settleLoss(stage, power);
}

function isFrontier({ world, now }: Stage, place: string): boolean {
  const bordersTribe = neighbours(world, place, 'province').some((next) => provinceOf(now, next).kind === 'barbarian');
  return bordersTribe || neighbours(world, place, 'wild').length > 0;
}

function independent({ world, now }: Stage, place: string, isInvaded: boolean): Province {
  const { population, buildings, post } = provinceOf(now, place);
  const free = { population, revolt: 0, natives: spaceOf(world, place).host };
  if (!isInvaded) return { kind: 'civilised', ...free, buildings, ...(post ? { post } : {}) };
  const keepsPort = hasProperty(world, place, 'seafaring') && buildings.includes('port');
  return { kind: 'barbarian', ...free, buildings: keepsPort ? ['port'] : [] };
}
