/** Q15 to Q17: the extra units and money that one side gets before the first turn. */

import {
  type Due,
  enforce,
  forceOf,
  only,
  phrase,
  placeName,
  plusForces,
  type Refusal,
  type Resolution,
  refusal,
  refuse,
  seatName,
  sideName,
  sizeOf,
  sumOf,
  unitName,
} from '../../../kit/index.ts';
import { Draft } from '../position/draft.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import {
  AIRCRAFT,
  DECK_SPACE,
  type Force,
  GOODS,
  type Good,
  isDamaged,
  isLightAircraft,
  isShip,
  isWork,
  type Power,
  type Side,
  type Unit,
} from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import type { BidEvent } from './events.ts';
import type { BidOrder, MoneyBid, UnitBid } from './order.ts';

const BIDDERS: Readonly<Record<Side, Power>> = { allies: 'britain', axis: 'germany' };

/** Q15: the seat that places for its whole side. A host's scenario may lack the usual one. */
export function bidderIn(world: World): Power {
  const { bid_side: side } = world.options;
  const powers = world.powersOf(side);
  return powers.includes(BIDDERS[side]) ? BIDDERS[side] : (powers[0] as Power);
}

export function bidDue(world: World): Due {
  const { bid: money, bid_side: side } = world.options;
  const seat = bidderIn(world);
  const values = { power: seatName(seat), side: sideName(side), money };
  const [task, fallback] = [phrase('aa1940-bid.task', values), phrase('aa1940-bid.fallback', values)];
  return { seat, task, fallback, question: false };
}

/** A bid that is being placed. A line that is refused leaves it as it was. */
export class Bid {
  readonly world: World;
  readonly bidder: Power;
  /** The powers that may get any of it. */
  readonly powers: readonly Power[];
  readonly board: Draft;
  /** The IPCs that are still to be spent. */
  left: number;
  private readonly events: BidEvent[] = [];
  /** The line that put a unit in each space. */
  private readonly filled = new Map<string, number>();

  constructor({ world, position }: Situation) {
    this.world = world;
    this.bidder = bidderIn(world);
    this.powers = world.powersOf(world.options.bid_side);
    this.board = new Draft(world, position);
    this.left = world.options.bid;
  }

  take(order: BidOrder, line: number): void {
    if ('money' in order) this.addMoney(order);
    else this.addUnit(order, line);
  }

  /** Q16: what is unspent goes to the bidder. */
  close(): Resolution<Position, BidEvent> {
    const { board, bidder, left } = this;
    board.pay(bidder, left);
    board.set({ phase: 'combat' });
    const change: BidEvent[] = left > 0 ? [{ kind: 'bid-money', treasury: bidder, amount: left, isChange: true }] : [];
    return { position: board.finished, events: [...this.events, ...change] };
  }

  /** The side's powers that have units in a space. */
  powersIn(place: string): Power[] {
    return this.powers.filter((power) => sizeOf(this.board.forceOf(power, place)) > 0);
  }

  /** Q17: what forbids one more unit of this power there, if anything does. */
  limitOn(power: Power, unit: Unit, place: string): Refusal | undefined {
    const values = { power: seatName(power), unit: unitName(unit), place: placeName(place) };
    const earlier = this.filled.get(place);
    if (earlier !== undefined) return refusal('aa1940-bid.space-taken', { ...values, earlier }, 'Q17');
    if (!this.powersIn(place).includes(power)) return refusal('aa1940-bid.no-unit-there', values, 'Q17');
    const allowed = unitsAllowed(this.world, power);
    if (allowed && !allowed.includes(unit)) {
      return refusal('aa1940-bid.not-for-this-power', { ...values, units: allowed.map(unitName) }, 'Q17');
    }
    const isSea = this.world.isSea(place);
    if (isSea && isLightAircraft(unit)) {
      return this.hasFreeDeck(power, place) ? undefined : refusal('aa1940-bid.no-deck', values, 'Q17');
    }
    return isSea === isShip(unit) ? undefined : refusal('aa1940-bid.wrong-element', values, 'Q17');
  }

  private addUnit({ goods, place, power: named }: UnitBid, line: number): void {
    const good = GOODS.find((each) => goods[each]) as Good;
    if (sizeOf(goods) > 1) refuse('aa1940-bid.one-unit', {}, 'Q17');
    if (isWork(good) || isDamaged(good)) refuse('aa1940-bid.units-only', {}, 'Q17');
    const power = named ?? this.onlyPowerIn(place);
    this.checkSide(power);
    enforce(this.limitOn(power, good, place));
    this.spend(this.world.cost(good));
    this.board.change(place, { units: plusForces(this.board.at(place).units, { [power]: forceOf(good) }) });
    this.filled.set(place, line);
    this.events.push({ kind: 'bid-unit', power, unit: good, place });
  }

  private addMoney({ money: amount, treasury = this.bidder }: MoneyBid): void {
    this.checkSide(this.world.economies.find(({ id }) => id === treasury)?.power ?? treasury);
    this.spend(amount);
    this.board.pay(treasury, amount);
    this.events.push({ kind: 'bid-money', treasury, amount, isChange: false });
  }

  /** Q16 */
  private onlyPowerIn(id: string): Power {
    const [place, powers] = [placeName(id), this.powersIn(id)];
    if (powers.length > 1) refuse('aa1940-bid.whose', { place, powers: powers.map(seatName) }, 'Q16');
    return powers[0] ?? refuse('aa1940-bid.nobody-there', { place }, 'Q17');
  }

  private checkSide(power: Power): void {
    if (!this.powers.includes(power)) refuse('aa1940-bid.other-side', { power: seatName(power) }, 'Q15');
  }

  private spend(cost: number): void {
    if (cost > this.left) refuse('aa1940-bid.too-dear', { cost, left: this.left }, 'Q17');
    this.left -= cost;
  }

  /** A friend's aircraft may stand on the power's own carriers. */
  private hasFreeDeck(power: Power, zone: string): boolean {
    const hasRoom = (force: Force): boolean => (force.carrier ?? 0) * DECK_SPACE > sizeOf(only(force, AIRCRAFT));
    return (
      hasRoom(this.board.forceOf(power, zone)) &&
      hasRoom(sumOf(this.powers.map((each) => this.board.forceOf(each, zone))))
    );
  }
}

/** Q17: a power that can buy only some units, as China, may be bid those, or a fighter. */
function unitsAllowed(world: World, power: Power): Unit[] | undefined {
  const { buys, road } = world.home(power);
  return buys && [...buys, ...(road?.buys ?? []), 'fighter'];
}
