/** The bot in `decisions` and `council`: it serves its power, and itself first. */

import { rankedBy, sum } from '../../../kit/index.ts';
import type { Motion } from '../position/position.ts';
import { canReinforce } from '../rules/holdings.ts';
import { canLevy } from '../rules/politics/motions.ts';
import type { Staff } from './staff.ts';

/** Militia gain most in the step from 70 to 71, and each further step costs income. */
const WANTED_FREEDOM = 71;
/** The highest chance of revolt at which a province is still levied. */
const TOLERABLE_UNREST = 0.1;

export function planDecisions(staff: Staff): void {
  const { now, family, power, chance } = staff;
  const table = (motions: readonly Motion[]): void =>
    staff.giveFirst(motions.map((motion) => ({ verb: 'propose', motion })));
  const provinces = now.calmProvincesOf(power);
  const byUnrest = rankedBy(provinces, (place) => staff.unrestIn(place));

  if (now.isRuler(family)) {
    for (const place of now.provincesWhere(({ occupier }) => occupier === power)) {
      if (!staff.give({ verb: 'annex', place })) staff.give({ verb: 'sphere', place });
    }
    const fit = byUnrest.filter((place) => canLevy(now, power, place) && staff.unrestIn(place) <= TOLERABLE_UNREST);
    // Half the free places: the commanders hire for the rest.
    const places = fit.reverse().slice(0, Math.ceil(roomInArmies(staff, now.armiesOf(power)) / 2));
    if (places.length > 0) table([{ by: family, type: 'levy', places }]);
  }
  table(byUnrest.map((place) => ({ by: family, type: 'army', place, family })));
  const ungoverned = provinces.filter((place) => !now.province(place).governor);
  const byWealth = rankedBy(ungoverned, (place) => now.province(place).population + chance());
  table(byWealth.map((place) => ({ by: family, type: 'governor', place, family })));
  if (wantsFreedom(staff)) table([{ by: family, type: 'freedom', change: staff.tables.freedomStep }]);
  if (chance() < 0.15) table([{ by: family, type: 'ruler', family }]);
  if (staff.commands.length > 0 && staff.turnsLeft > 1) staff.give({ verb: 'create' });
}

function wantsFreedom({ now, power, turnsLeft }: Staff): boolean {
  return now.power(power).freedom < WANTED_FREEDOM && turnsLeft > 2;
}

function roomInArmies(staff: Staff, armies: readonly string[]): number {
  return sum(armies.filter((army) => canReinforce(staff.now, army)).map((army) => staff.roomIn(army)));
}

export function planCouncil(staff: Staff): void {
  const favoured = staff.now.power(staff.power).motions.map((motion) => favours(staff, motion));
  const ayes = favoured.flatMap((isFavoured, index) => (isFavoured ? index + 1 : []));
  const noes = favoured.flatMap((isFavoured, index) => (isFavoured ? [] : index + 1));
  if (ayes.length > 0) staff.give({ verb: 'vote', vote: 'yes', motions: ayes });
  if (noes.length > 0) staff.give({ verb: 'vote', vote: 'no', motions: noes });
  for (const number of noes) staff.give({ verb: 'veto', motions: [number] });
  planBids(staff);
}

function planBids(staff: Staff): void {
  const { minBid, maxBids } = staff.tables.auction;
  const wanted = Math.min(maxBids, roomInArmies(staff, staff.commands) - Number(staff.hasGuardInReserve));
  const amounts: number[] = [];
  while (amounts.length < wanted) {
    const amount = Math.max(1, minBid + Math.floor(staff.chance() * 2));
    if (sum(amounts) + amount > staff.talentsLeft) break;
    amounts.push(amount);
  }
  if (amounts.length > 0) staff.give({ verb: 'bid', amounts });
}

function favours(staff: Staff, motion: Motion): boolean {
  const { now, family, power } = staff;
  if (motion.type === 'levy') return true;
  if (motion.type === 'freedom') return motion.change > 0 === wantsFreedom(staff);
  if (motion.family === family) return true;
  if (motion.type === 'commander') return false;
  if (motion.type === 'army') return now.commandsOf(motion.family).length <= staff.commands.length;
  if (motion.type === 'governor') {
    const isVacant = !now.province(motion.place).governor;
    return isVacant && now.governedBy(motion.family).length <= now.governedBy(family).length;
  }
  // Only a ruler who leads the power is worth unseating.
  const [leader] = rankedBy(now.bySeniority(power), (each) => now.family(each).influence);
  return leader !== family && leader === now.power(power).ruler;
}
