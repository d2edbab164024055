import { placeName, type Refusal, refusal } from '../../../kit/index.ts';
import { cardName, counterName, nationName, poolName } from '../world/phrases.ts';
import { CHANNEL_COAST, type Counter, enemyOf, WESTERN_FRONT } from '../world/pieces.ts';
import type { Card } from '../world/scenario.ts';
import { SuppliedBoard } from './supply.ts';

const CAUCASUS_PASSES: readonly string[] = ['poti', 'grozny'];
const ITALIAN_BORDER: readonly string[] = ['trent', 'villach', 'trieste'];

/** M3, N4: whether a step takes one of the links between Russia and its Near East. */
export function crossesCaucasus(from: string, to: string): boolean {
  return [from, to].includes('caucasus') && CAUCASUS_PASSES.some((id) => id === from || id === to);
}

/** What a position means: where each unit may go, whatever takes it there, and what the state of the war allows. */
export class Situation extends SuppliedBoard {
  /** G4 and M3: why a unit may not enter or attack a space. */
  entryRefusal(counter: Counter, to: string): Refusal | undefined {
    const { world, position } = this;
    const unit = world.unit(counter);
    const space = world.space(to);
    const isArmy = unit.type === 'army';
    const values = { unit: counterName(counter), place: placeName(to) };
    if (this.isClosed(to)) return refusal(`paths-of-glory.closed-${space.beach ? 'beach' : 'neutral'}`, values, 'G4');
    const keptOut = this.nearEastRefusal(counter, to);
    if (keptOut) return keptOut;
    const isInWest = ['br', ...WESTERN_FRONT].includes(space.nation ?? '');
    if (['bef', 'befc'].includes(unit.id) && !isInWest) return refusal('paths-of-glory.ban-bef', values, 'M3');
    const isShutToRussia = position.turn === 1 && space.nation === 'ge' && space.fort;
    if (isShutToRussia && unit.nation === 'ru') return refusal('paths-of-glory.ban-german-fort', values, 'M3');
    const isSideshow = isArmy && space.nation === 'it' && position.ap.commitment !== 'total';
    if (isSideshow && !['it', 'ah'].includes(unit.nation)) return refusal('paths-of-glory.ban-italy', values, 'M3');
    return this.banByCard(counter, to);
  }

  /** Why an event that has been played keeps a unit out of a space. */
  banByCard(counter: Counter, to: string): Refusal | undefined {
    const { world } = this;
    for (const card of world.banningCards) {
      if (!this.wasPlayed(card.id)) continue;
      const friends = this.ownUnits(world.sideOf(counter), to).map((friend) => world.unit(friend));
      const ban = card.entryBan?.(world.unit(counter), world.space(to), friends);
      if (ban) return ban;
    }
    return undefined;
  }

  /** M3, N5, P57. */
  nearEastRefusal(counter: Counter, to: string): Refusal | undefined {
    const { id, type, near_east: isEastern } = this.world.unit(counter);
    const isHomebound = this.position.homebound.includes(id);
    if (!this.world.space(to).near_east && !(isHomebound && id === 'orient' && to === 'salonika')) return undefined;
    const values = { unit: counterName(counter), place: placeName(to) };
    if (isHomebound) return refusal('paths-of-glory-combat.ban-homebound', values, 'N5');
    if (id === 'cavc') return refusal('paths-of-glory-combat.ban-cavalry', values, 'P57');
    return type === 'army' && !isEastern ? refusal('paths-of-glory.ban-near-east', values, 'M3') : undefined;
  }

  /** M1's links, with G4 and M3: why a unit may not go, or attack, from one space to the next. */
  stepRefusal(counter: Counter, from: string, to: string): Refusal | undefined {
    const { world } = this;
    const unit = counterName(counter);
    if (!world.isLinked(world.unit(counter).nation, from, to)) {
      const values = { unit, from: placeName(from), to: placeName(to) };
      if (world.neighbours(from).includes(to)) return refusal('paths-of-glory.dashed-link', values, 'M1');
      const neighbours = world.neighbours(from).map(placeName);
      return refusal('paths-of-glory.not-adjacent', { ...values, neighbours }, 'M1');
    }
    if (crossesCaucasus(from, to) && world.isArmy(counter))
      return refusal('paths-of-glory.ban-caucasus', { unit }, 'M3');
    return this.entryRefusal(counter, to);
  }

  mayStep(counter: Counter, from: string, to: string): boolean {
    return this.stepRefusal(counter, from, to) === undefined;
  }

  /** M4's first ban. */
  isCoastBarred(counter: Counter, space: string): boolean {
    const isLifted = this.hasCome('coast-open') || this.position.cp.war_status >= 4;
    return !isLifted && this.world.sideOf(counter) === 'cp' && CHANNEL_COAST.includes(space);
  }

  /** M4: why a move or SR may not end in a space. */
  haltRefusal(counter: Counter, space: string): Refusal | undefined {
    const { world, position } = this;
    const place = placeName(space);
    if (this.isCoastBarred(counter, space)) return refusal('paths-of-glory.halt-coast', { place }, 'M4');
    const isGermanArmy = world.isArmy(counter) && world.unit(counter).nation === 'ge';
    const isBorderShut = ITALIAN_BORDER.includes(space) && position.ap.commitment !== 'total';
    return isGermanArmy && isBorderShut ? refusal('paths-of-glory.halt-alps', { place }, 'M4') : undefined;
  }

  /** D4. */
  capitalRefusal(counter: Counter): Refusal | undefined {
    const { id, side, capitals } = this.world.nationOf(counter);
    if (id === 'be' || id === 'sb') return undefined;
    const lost = capitals.find((space) => this.controls(enemyOf(side), space) || this.isBesieged(space));
    if (!lost) return undefined;
    return refusal('paths-of-glory.capital-lost', { nation: nationName(id), place: placeName(lost) }, 'D4');
  }

  /** E6, Z59: why a unit can't be restored or rebuilt, whatever pays for it. */
  mendingRefusal(counter: Counter): Refusal | undefined {
    const { id, irreplaceable } = this.world.unit(counter);
    const values = { unit: counterName(counter) };
    if (irreplaceable || !this.world.nationOf(counter).rp) return refusal('paths-of-glory.irreplaceable', values, 'E6');
    const isExiled = id === 'plc' && this.world.has('space', 'warsaw') && this.controls('ap', 'warsaw');
    return isExiled ? refusal('paths-of-glory-combat.poles-need-warsaw', values, 'Z59') : undefined;
  }

  /** E6: why RP can't buy so many steps of a unit. */
  spendingRefusal(counter: Counter, steps: number): Refusal | undefined {
    const { world, position } = this;
    const { side, rp: pool } = world.nationOf(counter);
    const unit = counterName(counter);
    const barred = this.mendingRefusal(counter);
    if (barred || !pool) return barred;
    const held = position[side].rp[pool] ?? 0;
    const cost = steps * world.stepCost(counter);
    const shortfall = refusal('paths-of-glory.too-few-rp', { unit, cost, held, pool: poolName(pool) }, 'E6');
    return this.capitalRefusal(counter) ?? (cost > held ? shortfall : undefined);
  }

  /** G1: the card that must be played now, if this is the war's first action. */
  openingCard(): string | undefined {
    const { turn, round, active, phase, cp } = this.position;
    const isFirst = phase === 'action' && turn === 1 && round === 1 && active === 'cp';
    return this.world.cardsWith('opens-war').find((card) => isFirst && cp.hand.includes(card));
  }

  /** A2. */
  isHeldForEvent(card: string): boolean {
    const { cp, ap } = this.position;
    return this.world.cardsWith('wavering').includes(card) && cp.commitment === 'total' && ap.commitment !== 'total';
  }

  /** A4: the order in which events must come. */
  sequenceRefusal({ id, after, before }: Card): Refusal | undefined {
    const mistimed = (when: 'early' | 'late', other: string): Refusal =>
      refusal(`paths-of-glory.event-too-${when}`, { card: cardName(id), other: cardName(other) }, 'A4');
    if (after && !this.wasPlayed(after)) return mistimed('early', after);
    return before && this.wasPlayed(before) ? mistimed('late', before) : undefined;
  }

  /** E7. */
  mayDiscard(card: string): boolean {
    return this.world.card(card).combat === true || this.isHeldForEvent(card);
  }

  /** The VP with which CP wins a game that runs its course. */
  vpToWin(): number {
    return this.hasCome('lower-goal') ? 11 : 13;
  }
}
