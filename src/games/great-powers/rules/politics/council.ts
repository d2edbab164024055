import { type Phrase, phrase, refusalOf, seatName, sum } from '../../../../kit/index.ts';
import type { Army, Motion, MotionOf } from '../../position/position.ts';
import { armyId } from '../../world/pieces.ts';
import { auctionBonus } from '../economy.ts';
import type { Ballot, Division } from '../events.ts';
import type { Vote } from '../order.ts';
import type { Stage } from '../stage.ts';
import { canLevy, checkMotion } from './motions.ts';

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
  for (const power of stage.position.order) sit(stage, power);
  stage.position.stage = 'actions';
}

function sit(stage: Stage, power: string): void {
  const sitting: Sitting = { stage, power, settled: new Map(), levied: new Set() };
  const divisions = stage.power(power).motions.map((motion, index) => divide(sitting, motion, index + 1));
  stage.power(power).motions = [];
  if (divisions.length > 0) stage.events.push({ kind: 'council', power, divisions });
  if (sitting.levied.size > 0) stage.events.push({ kind: 'levied', power, places: [...sitting.levied] });
  for (const given of stage.given('vote', 'abstain', 'veto').filter((each) => each.power === power)) {
    const results = divisions.filter(({ number }) => given.order.motions.includes(number)).map(resultOf);
    stage.tell(given, 'great-powers.fate-votes', { results });
  }
}

function resultOf({ number, result }: Division): Phrase {
  return phrase('great-powers.motion-result', { number, result: phrase(`great-powers.result-${result}`) });
}

export function weightOf(ballots: readonly Ballot[], vote: Vote): number {
  return sum(ballots.filter((ballot) => ballot.vote === vote).map((ballot) => ballot.weight));
}

function divide(sitting: Sitting, motion: Motion, number: number): Division {
  const { stage, power } = sitting;
  const division = { number, motion, ballots: ballotsOn(sitting, motion, number) };
  const veto = stage.given('veto').find((given) => given.power === power && given.order.motions.includes(number));
  const vetoed = veto && phrase('great-powers.vetoed-by', { family: seatName(veto.family) });
  if (vetoed) return { ...division, result: 'vetoed', remark: vetoed };
  if (!carries(division.ballots)) return { ...division, result: 'rejected' };
  const remark = whyItLapses(sitting, motion);
  if (remark) return { ...division, result: 'lapsed', remark };
  enact(sitting, motion);
  const subject = subjectOf(motion);
  if (subject) sitting.settled.set(subject, number);
  return { ...division, result: 'passed' };
}

/** D2, by seniority, so that the ruler's is the first. */
function ballotsOn({ stage, power }: Sitting, motion: Motion, number: number): Ballot[] {
  const votes = stage.given('vote', 'abstain').filter((given) => given.order.motions.includes(number));
  return stage.start.bySeniority(power).map((family) => ({
    family,
    vote: votes.find((given) => given.family === family)?.order.vote ?? (family === motion.by ? 'yes' : 'abstain'),
    weight: stage.start.family(family).influence,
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
  const number = sitting.settled.get(subjectOf(motion) ?? '');
  if (number !== undefined) return phrase('great-powers.already-settled', { number });
  if (motion.type !== 'levy') return refusalOf(() => checkMotion(sitting.stage, motion))?.reason;
  const canLevyAny = motion.places.some((place) => isOpenToLevy(sitting, place));
  return canLevyAny ? undefined : phrase('great-powers.nobody-to-levy');
}

function enact(sitting: Sitting, motion: Motion): void {
  const { stage, power } = sitting;
  if (motion.type === 'army') raiseArmy(sitting, motion);
  if (motion.type === 'commander') handOver(stage, motion);
  if (motion.type === 'levy') for (const place of motion.places) levy(sitting, place);
  if (motion.type === 'governor') stage.province(motion.place).governor = motion.family;
  if (motion.type === 'ruler') stage.power(power).ruler = motion.family;
  if (motion.type === 'freedom') stage.shiftFreedom(power, motion.change);
}

/** A5, A6 */
function appointment(stage: Stage, commander: string): Pick<Army, 'commander' | 'immuneUntil'> {
  return { commander, immuneUntil: stage.position.turn + stage.tables.immunityTurns };
}

/** A2: it takes its power's lowest unused number. */
function raiseArmy({ stage, power }: Sitting, { place, family }: MotionOf<'army'>): void {
  let number = 1;
  while (stage.hasArmy(armyId(power, number))) number += 1;
  stage.position.armies[armyId(power, number)] = { at: place, ...appointment(stage, family), units: {} };
  stage.gainUnits(armyId(power, number), { militia: 1 }, 'raised');
}

/** A5. An army that was only its commander's guard vanishes with it. */
function handOver(stage: Stage, { army: id, family }: MotionOf<'commander'>): void {
  const army = stage.army(id);
  stage.sendGuardHome(id);
  Object.assign(army, appointment(stage, family));
}

function isOpenToLevy({ stage, power, levied }: Sitting, place: string): boolean {
  return !levied.has(place) && canLevy(stage, power, place);
}

/** U2, U9 */
function levy(sitting: Sitting, place: string): void {
  if (!isOpenToLevy(sitting, place)) return;
  const { stage, power, levied } = sitting;
  stage.shiftPopulation(place, stage.tables.levy.population);
  stage.shiftLoyalty(place, stage.tables.levy.loyalty);
  stage.power(power).levies += 1;
  levied.add(place);
}

/** U7, U8 */
function holdAuction(stage: Stage): void {
  const lines = stage.given('bid');
  const offers = lines.flatMap((given) => {
    const { family } = given;
    const bonus = auctionBonus(stage.start, family);
    const { influence } = stage.start.family(family);
    return given.order.amounts.map((amount) => ({ given, family, amount, bonus, influence }));
  });
  // The orders come by turn order and seniority, and a stable sort leaves the last ties so.
  offers.sort((a, b) => b.amount + b.bonus - (a.amount + a.bonus) || b.influence - a.influence);
  const winning = offers.slice(0, stage.tables.mercenaries.perTurn);

  for (const family of stage.world.families) {
    const prices = winning.filter((offer) => offer.family === family).map((offer) => offer.amount);
    stage.family(family).hired += prices.length;
    stage.charge(family, sum(prices), phrase('great-powers.cost-mercenaries', { count: prices.length }));
  }
  for (const given of lines) {
    const prices = winning.filter((offer) => offer.given === given).map((offer) => offer.amount);
    const made = given.order.amounts.length;
    stage.tell(given, 'great-powers.fate-bids', { won: prices.length, made, paid: sum(prices) });
  }
  const bids = offers.map(({ family, amount, bonus }, rank) => ({ family, amount, bonus, won: rank < winning.length }));
  stage.events.push({ kind: 'auction', bids });
}
