import { clamp, existing } from '../../../../kit/index.ts';
import type { Province } from '../../position/position.ts';
import { hasImprovement, type Situation } from '../../position/situation.ts';
import type { Tables } from '../../world/scenario.ts';
import type { RevoltCheck } from '../events.ts';
import type { Stage } from '../stage.ts';
import { settleLoss } from './downfall.ts';

/** V1: the lowest roll on which a province revolts. */
export function revoltsFrom(tables: Tables, loyalty: number, temple: boolean): number {
  return loyalty + 1 - (temple ? tables.revolt.temple : 0);
}

export function revoltChance(tables: Tables, province: Province): number {
  const [lowest, highest] = tables.revolt.roll;
  const faces = highest + 1 - revoltsFrom(tables, province.loyalty ?? 0, hasImprovement(province, 'temple'));
  return clamp(faces / (highest + 1 - lowest), 0, 1);
}

/** V1 to V3, V7 */
export function checkRevolts(stage: Stage): void {
  const checks: RevoltCheck[] = [];
  for (const place of stage.world.provinces) {
    const province = stage.province(place);
    const power = province.owner;
    if (power && province.revolt > 0) {
      province.revolt += 1;
      stage.events.push({ kind: 'still-in-revolt', power, place });
    } else if (power && !province.occupier) {
      const check = rollRisk(stage, place, power);
      checks.push(check);
      if (check.revolts) breakOut(stage, place, power);
    }
  }
  stage.events.push({ kind: 'revolt-checks', checks });
}

function rollRisk(stage: Stage, place: string, owner: string): RevoltCheck {
  const { tables } = stage;
  const province = stage.province(place);
  const loyalty = province.loyalty ?? 0;
  const temple = hasImprovement(province, 'temple');
  const atLeast = revoltsFrom(tables, loyalty, temple);
  // The die is the owner's, so its hit is the province staying quiet: the luck figures count hits as good fortune.
  const target = revoltChance(tables, province) > 0 ? { atMost: atLeast - 1 } : undefined;
  const roll = stage.roll(tables.revolt.roll, { kind: 'revolt', place, by: owner, target });
  return { place, loyalty, temple, roll, revolts: roll >= atLeast };
}

function breakOut(stage: Stage, place: string, power: string): void {
  if (suppress(stage, place, true)) return;
  stage.province(place).revolt = 1;
  stage.events.push({ kind: 'revolted', power, place });
}

/** V4 */
export function suppressRevolts(stage: Stage): void {
  for (const place of stage.provincesWhere(({ revolt }) => revolt > 0)) suppress(stage, place, false);
}

/** V2, V7. Says whether an army was there to do it. */
function suppress(stage: Stage, place: string, atOnce: boolean): boolean {
  const army = stage.armyAt(place);
  if (!army) return false;
  const { population, freedom, loyalty } = stage.tables.suppression;
  stage.province(place).revolt = 0;
  stage.shiftPopulation(place, population);
  stage.shiftLoyalty(place, loyalty);
  stage.shiftFreedom(existing(stage.province(place).owner, place), freedom);
  stage.events.push({ kind: 'suppressed', army, place, atOnce });
  return true;
}

/** V5, V6, V8: all are judged on the map before any of them. */
export function secede(stage: Stage): void {
  const { turnsToSecede, invasionLoyalty } = stage.tables.revolt;
  const places = stage.provincesWhere(({ revolt }) => revolt >= turnsToSecede);
  const secessions = places.map((place) => ({
    place,
    power: existing(stage.province(place).owner, place),
    isInvaded: isFrontier(stage, place),
  }));
  for (const { place, power, isInvaded } of secessions) {
    stage.position.spaces[place] = independent(stage, place, isInvaded);
    stage.events.push({ kind: isInvaded ? 'invaded' : 'seceded', power, place });
  }
  for (const { place, power } of secessions.filter(({ isInvaded }) => isInvaded)) {
    const shaken = stage.world.neighbours(place, 'province').filter((next) => stage.province(next).owner === power);
    for (const next of shaken) stage.shiftLoyalty(next, invasionLoyalty);
  }
  for (const power of new Set(secessions.map((secession) => secession.power))) settleLoss(stage, power);
}

function isFrontier(now: Situation, place: string): boolean {
  const bordersTribe = now.world.neighbours(place, 'province').some((next) => now.province(next).kind === 'barbarian');
  return bordersTribe || now.world.neighbours(place, 'wild').length > 0;
}

function independent(now: Situation, place: string, isInvaded: boolean): Province {
  const { population, buildings, post } = now.province(place);
  const free = { population, revolt: 0, natives: now.world.space(place).host };
  if (!isInvaded) return { kind: 'civilised', ...free, buildings, ...(post ? { post } : {}) };
  const keepsPort = now.world.hasProperty(place, 'seafaring') && buildings.includes('port');
  return { kind: 'barbarian', ...free, buildings: keepsPort ? ['port'] : [] };
}
