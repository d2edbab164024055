import type { StandingBook } from '../../../kit/index.ts';
import { orderOfLoss, type Submerging } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import { DAMAGED, type Piece, type Power, TROOPS, type Unit } from '../world/pieces.ts';
import type { Nomination, Order, Share } from './order.ts';

/** D1 */
export const WARSHIPS_CHEAPEST_FIRST: readonly Unit[] = ['submarine', 'cruiser', 'battleship'];

/** What each power has decided in advance, or the default (section D). */
export class Choices {
  /** For odds, which may not depend on anybody's secret orders. */
  static readonly DEFAULTS = new Choices();

  constructor(
    private readonly book?: StandingBook<Order>,
    private readonly standing: Position['standing'] = {},
  ) {}

  /** D1 */
  troopLosses(power: Power, place: string): readonly Piece[] {
    const order = this.find(power, 'lose-troops', place);
    return order?.verb === 'lose' ? orderOfLoss<Unit>(order.units, TROOPS) : TROOPS;
  }

  /** D1. A battleship is always damaged before any ship is lost (S5). */
  warshipLosses(power: Power, zone: string): readonly Piece[] {
    const order = this.find(power, 'lose-ships', zone);
    const units = orderOfLoss(order?.verb === 'lose' ? order.units : [], WARSHIPS_CHEAPEST_FIRST);
    return units.map((unit) => (unit === 'battleship' ? DAMAGED : unit));
  }

  /** D2 */
  share(power: Power, place: string): Share {
    const order = this.find(power, 'share', place);
    return order?.verb === 'share' ? order.choice : 'even';
  }

  /** D3, D4 */
  nominee(verb: Nomination['verb'], power: Power, place: string): Power | undefined {
    const order = this.find(power, verb, place);
    return order?.verb === verb ? order.power : undefined;
  }

  /** D5 */
  submerging(power: Power, zone: string): Submerging {
    const order = this.find(power, 'submerge', zone);
    return order?.verb === 'submerge' && 'choice' in order ? order.choice : 'never';
  }

  /** R2 */
  declinesArmistice(): boolean {
    const order = this.find('germany', 'armistice');
    return order?.verb === 'armistice' && order.choice === 'decline';
  }

  private find(power: Power, topic: string, place?: string): Order | undefined {
    return this.book?.find(this.standing[power], topic, place);
  }
}
