import { sum } from '../../../base/collections.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { levyObjection, motionObjection } from '../checks/motions.ts';
import { standpointOf } from '../checks/objection.ts';
import type { Ballot, Division } from '../events.ts';
import { familyName } from '../mentions.ts';
import type { Vote } from '../order.ts';
import { armyId, armyOf, familyOf, type Motion, type MotionOf, powerOf, provinceOf } from '../position.ts';
import { bySeniority } from '../realm.ts';
import { holdAuction } from './auction.ts';
import {
  gainUnits,
  ordersOf,
  type Stage,
  sendGuardHome,
  shiftFreedom,
  shiftLoyalty,
  shiftPopulation,
  tell,
} from './stage.ts';

/** One power's council, and what it has settled so far. */
interface Sitting {
  readonly stage: Stage;
  readonly power: string;
  /** The number of the motion that settled each subject (D3). */
  readonly settled: Map<string, number>;
  readonly levied: Set<string>;
}

/** T3 */
export function resolveCouncil(stage: Stage): void {
  holdAuction(stage);
  for (const power of stage.start.order) sit(stage, power);
  stage.now.stage = 'actions';
}

function sit(stage: Stage, power: string): void {
  const sitting: Sitting = { stage, power, settled: new Map(), levied: new Set() };
  const divisions = powerOf(stage.start, power).motions.map((motion, index) => divide(sitting, motion, index + 1));
  powerOf(stage.now, power).motions = [];
  if (divisions.length > 0) stage.events.push({ kind: 'council', power, divisions });
  if (sitting.levied.size > 0) stage.events.push({ kind: 'levied', power, places: [...sitting.levied] });
  for (const given of ordersOf(stage, 'vote', 'veto').filter((each) => each.power === power)) {
    const results = divisions
      .filter(({ number }) => given.order.motions.includes(number))
      .map(({ number, result }) => phrase('great-powers.motion-result', { number, result: RESULT_NAMES[result] }));
    tell(stage, given, 'great-powers.fate-votes', { results });
  }
}

export const RESULT_NAMES: Readonly<Record<Division['result'], Phrase>> = {
  passed: phrase('great-powers.result-passed'),
  rejected: phrase('great-powers.result-rejected'),
  vetoed: phrase('great-powers.result-vetoed'),
  lapsed: phrase('great-powers.result-lapsed'),
};

export function weightOf(ballots: readonly Ballot[], vote: Vote): number {
  return sum(ballots.filter((ballot) => ballot.vote === vote).map((ballot) => ballot.weight));
}

function divide(sitting: Sitting, motion: Motion, number: number): Division {
  const { stage, power } = sitting;
  const ballots = ballotsOn(sitting, motion, number);
  const division = { number, motion, ballots };
  const veto = ordersOf(stage, 'veto').find((given) => given.power === power && given.order.motions.includes(number));
  if (veto)
    return {
      ...division,
      result: 'vetoed',
      remark: phrase('great-powers.vetoed-by', { family: familyName(veto.family) }),
    };
  if (!carries(ballots)) return { ...division, result: 'rejected' };
  const remark = whyItLapses(sitting, motion);
  if (remark) return { ...division, result: 'lapsed', remark };
  enact(sitting, motion);
  const subject = subjectOf(motion);
  if (subject) sitting.settled.set(subject, number);
  return { ...division, result: 'passed' };
}

/** D2, by seniority, so that the ruler's is the first. */
function ballotsOn({ stage, power }: Sitting, motion: Motion, number: number): Ballot[] {
  const votes = ordersOf(stage, 'vote').filter((given) => given.order.motions.includes(number));
  return bySeniority(stage.world, stage.start, power).map((family) => ({
    family,
    vote: votes.find((given) => given.family === family)?.order.vote ?? (family === motion.by ? 'yes' : 'abstain'),
    weight: familyOf(stage.start, family).influence,
  }));
}

function carries(ballots: readonly Ballot[]): boolean {
  const lead = weightOf(ballots, 'yes') - weightOf(ballots, 'no');
  return lead > 0 || (lead === 0 && ballots[0]?.vote === 'yes');
}

function subjectOf(motion: Motion): string | undefined {
  if (motion.type === 'commander') return `command of ${motion.army}`;
  if (motion.type === 'governor') return `governor of ${motion.place}`;
  return motion.type === 'ruler' || motion.type === 'freedom' ? motion.type : undefined;
}

/** D3 */
function whyItLapses(sitting: Sitting, motion: Motion): Phrase | undefined {
  const { stage, settled } = sitting;
  const number = settled.get(subjectOf(motion) ?? '');
  if (number !== undefined) return phrase('great-powers.already-settled', { number });
  if (motion.type !== 'levy') return motionObjection(standpointOf(stage.world, stage.now, motion.by), motion)?.reason;
  return motion.places.some((place) => canLevy(sitting, motion, place))
    ? undefined
    : phrase('great-powers.nobody-to-levy');
}

function enact(sitting: Sitting, motion: Motion): void {
  const { stage, power } = sitting;
  const immuneUntil = stage.now.turn + stage.world.tables.immunityTurns;
  switch (motion.type) {
    case 'army': {
      const id = unusedArmyId(stage, power);
      stage.now.armies[id] = { at: motion.place, commander: motion.family, immuneUntil, units: {} };
      gainUnits(stage, id, { militia: 1 }, 'raised');
      break;
    }
    case 'commander': {
      const army = armyOf(stage.now, motion.army);
      sendGuardHome(stage, motion.army);
      army.commander = motion.family;
      army.immuneUntil = immuneUntil;
      break;
    }
    case 'levy':
      levy(sitting, motion);
      break;
    case 'governor':
      provinceOf(stage.now, motion.place).governor = motion.family;
      break;
    case 'ruler':
      powerOf(stage.now, power).ruler = motion.family;
      break;
    case 'freedom':
      shiftFreedom(stage, power, motion.change);
  }
}

function unusedArmyId(stage: Stage, power: string): string {
  let number = 1;
  while (stage.now.armies[armyId(power, number)]) number += 1;
  return armyId(power, number);
}

function canLevy({ stage, levied }: Sitting, motion: Motion, place: string): boolean {
  return !levied.has(place) && !levyObjection(standpointOf(stage.world, stage.now, motion.by), place);
}

/** U2, U9 */
function levy(sitting: Sitting, motion: MotionOf<'levy'>): void {
  const { stage, power, levied } = sitting;
  for (const place of motion.places) {
    if (!canLevy(sitting, motion, place)) continue;
    const province = provinceOf(stage.now, place);
    shiftPopulation(province, stage.world.tables.levy.population);
    shiftLoyalty(province, stage.world.tables.levy.loyalty);
    powerOf(stage.now, power).levies += 1;
    levied.add(place);
  }
}
