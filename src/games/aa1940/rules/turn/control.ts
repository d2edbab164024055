/** Who gets a territory, and what follows from it (section L, C12). */

import type { Economy } from '../../world/economies.ts';
import { type Force, NEUTRAL, type Power, targetOf } from '../../world/pieces.ts';
import type { EventOf, HandOver } from '../events.ts';
import { ofType, piecesOf } from '../piece.ts';
import type { Step } from './step.ts';

/** C12: the mover takes a hostile territory. */
export function capture(step: Step, place: string): void {
  const { now, world, mover } = step;
  const loser = now.at(place).owner;
  const rightful = rightfulEconomy(step, place);
  const to = world.economy(now.recipientOf(place, mover, rightful?.id ?? null)).power;
  const fate = razeFactory(step, place, to) ? { razed: true } : { downgraded: downgradeFactory(step, place) };
  handOver(step, place, to, reasonFor(step, place, to), fate);
  const seat = now.economyWithCapital(place);
  if (seat?.power === loser) plunder(step, seat, place);
  if (seat && seat === rightful) restore(step, seat, place);
}

/** L5, G25: that of the original owner, where it is on the mover's side. Nothing goes back to an exile (G29). */
function rightfulEconomy({ now, world }: Step, place: string): Economy | undefined {
  const { original } = world.space(place);
  if (!original || world.exile(original) || world.sideOf(original) !== now.side) return undefined;
  return world.economyAt(original, place);
}

/** L5, L6 */
function reasonFor({ now, world, mover }: Step, place: string, to: Power): HandOver['why'] {
  const { original } = world.space(place);
  if (!original || world.sideOf(original) !== now.side) return 'conquered';
  if (world.exile(original)) return 'kept';
  if (original === mover) return 'retaken';
  return to === original ? 'liberated' : 'in-trust';
}

type FactoryFate = Partial<Pick<HandOver, 'downgraded' | 'razed'>>;

export function handOver(step: Step, place: string, to: Power, why: HandOver['why'], fate: FactoryFate = {}): void {
  const { now, world } = step;
  const { owner, was, facilities } = now.at(place);
  const from = owner ?? NEUTRAL;
  now.change(place, { owner: to, was: was ?? from, neutral: undefined, attacked: undefined });
  const gunners = ofType(step.pieces.in(place), 'aa-gun').map((gun) => gun.power);
  const guns = world.powers.filter((power) => power !== to && gunners.includes(power));
  const capitalOf = now.economyWithCapital(place)?.power ?? null;
  step.record({ kind: 'hand-over', place, from, to, why, capitalOf, facilities, downgraded: false, ...fate, guns });
}

/** G21: a power with no industry keeps no factory, but for one that it holds in trust. */
function razeFactory({ now, world }: Step, place: string, to: Power): boolean {
  if (world.home(to).industry || world.space(place).original !== to || !now.facilityIn(place, 'factory')) return false;
  now.change(place, { facilities: now.at(place).facilities.filter((each) => targetOf(each) !== 'factory') });
  now.setDamage(place, 'factory', 0);
  return true;
}

function downgradeFactory({ now, world }: Step, place: string): boolean {
  const { facilities } = now.at(place);
  if (!facilities.includes('major-factory')) return false;
  now.change(place, { facilities: facilities.map((each) => (each === 'major-factory' ? 'minor-factory' : each)) });
  now.setDamage(place, 'factory', Math.min(now.damageOf(place, 'factory'), world.facility('minor-factory').max_damage));
  return true;
}

/** L2, G25 */
function plunder(step: Step, { id: treasury, power: from }: Economy, capital: string): void {
  const { now, world, mover } = step;
  const amount = now.moneyOf(treasury);
  const economy = world.economyAt(mover, capital).id;
  now.pay(treasury, -amount);
  now.pay(economy, amount);
  step.record({ kind: 'plundered', from, treasury, economy, amount });
}

/** L8, L12, G25: an economy has its capital back. */
function restore(step: Step, economy: Economy, capital: string): void {
  const { now, world } = step;
  const { power } = economy;
  for (const { id } of world.territories) {
    if (now.heldInTrustFor(id) === power && world.economyAt(power, id) === economy)
      handOver(step, id, power, 'returned');
  }
  const rising = world.options.objectives ? world.musterOf(power) : undefined;
  if (!rising?.muster || now.position.achieved.includes(rising.id)) return;
  now.set({ achieved: [...now.position.achieved, rising.id] });
  raise(step, power, capital, step.choices.muster(power) ?? rising.muster, 'L12');
}

/** Free units, which can't move this turn. */
export function raise(step: Step, power: Power, place: string, force: Force, rule: EventOf<'raised'>['rule']): void {
  const pieces = piecesOf(power, force, place);
  for (const piece of pieces) piece.spent = true;
  step.pieces.add(pieces, place);
  if (pieces.length > 0) step.record({ kind: 'raised', power, place, force, rule });
}
