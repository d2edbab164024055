/** Section U: where what was bought appears. */

import { phrase } from '../../../base/phrase.ts';
import { forceOf, minus, only, plus, sizeOf } from '../../../kit/board/counts.ts';
import { Allotment } from '../board/allotment.ts';
import { piecesOf } from '../board/piece.ts';
import {
  type Force,
  GOODS,
  type Goods,
  isLightAircraft,
  isShip,
  targetOf,
  UNITS,
  type Unit,
  WORKS,
  type Work,
} from '../board/units.ts';
import { troops } from '../board/words.ts';
import type { Place } from '../orders/order.ts';
import { barred, enforce, refuse } from '../shared/refusal.ts';
import { placeName, unitName } from '../shared/report-parts.ts';
import { idsOf } from '../shared/scenario-parts.ts';
import type { Plan } from './plan.ts';
import { checkCapital } from './preparations.ts';

/** The line of a piece that no line placed. Lines count from 1. */
const BY_DEFAULT = 0;

export class Placement {
  private waiting: Goods;
  private output: Allotment;
  /** U3: the kinds of facility that lines have put in each territory. */
  private readonly built = new Set<string>();
  private readonly factories: readonly string[];

  constructor(private readonly plan: Plan) {
    this.waiting = plan.board.position.bought ?? {};
    this.factories = plan.board.factories();
    this.output = new Allotment((id) => plan.board.outputOf(id));
  }

  place(line: number, order: Place): void {
    const { goods, place } = order;
    checkCapital(this.plan);
    if (GOODS.some((good) => (goods[good] ?? 0) > (this.waiting[good] ?? 0))) {
      refuse(phrase('aa1940.not-bought', { force: troops(this.waiting) }), 'B1');
    }
    const sites = this.checkWorks(place, goods);
    const force: Force = only(goods, UNITS);
    if (sizeOf(force) > 0) this.output = this.outputAfter(force, order);
    for (const site of sites) this.built.add(site);
    this.put(goods, place, line);
  }

  /** U4 */
  placeTheRest(): void {
    const { world, board } = this.plan;
    const placed = new Map<string, Goods>();
    for (const unit of idsOf(world.files.units.units)) {
      let left = this.waiting[unit] ?? 0;
      for (const factory of this.factories) {
        const place = isShip(unit) ? world.zonesBy(factory)[0] : factory;
        for (; place && left > 0 && this.output.claim([factory]); left -= 1)
          placed.set(place, plus(placed.get(place), forceOf(unit)));
      }
    }
    for (const [place, goods] of placed) this.put(goods, place);
    if (sizeOf(this.waiting) === 0) return;
    const amount = world.price(this.waiting);
    board.pay(board.mover, amount);
    this.plan.events.push({ kind: 'refunded', goods: this.waiting, amount });
  }

  private put(goods: Goods, place: string, line?: number): void {
    const { plan } = this;
    const pieces = piecesOf(plan.mover, only(goods, UNITS), place);
    for (const piece of pieces) piece.line = line ?? BY_DEFAULT;
    plan.pieces.add(pieces, place);
    this.waiting = minus(this.waiting, goods);
    plan.events.push({ kind: 'placed', line: line ?? null, place, goods });
  }

  /** U1, U2 */
  private outputAfter(force: Force, { place, factory }: Place): Allotment {
    const { world, board } = this.plan;
    const isSea = world.isSea(place);
    const fitsThere = (unit: Unit): boolean => (isSea ? isShip(unit) || isLightAircraft(unit) : !isShip(unit));
    const misfit = UNITS.find((unit) => force[unit] && !fitsThere(unit));
    if (misfit) refuse(phrase('aa1940.cannot-stand-there', { unit: unitName(misfit), place: placeName(place) }), 'U2');
    const nearby = isSea ? world.territoriesBy(place) : [place];
    if (factory && !nearby.includes(factory))
      refuse(phrase('aa1940.not-off-the-coast', { zone: placeName(place), place: placeName(factory) }), 'U2');
    const sources = this.factories.filter((id) => (factory ? id === factory : nearby.includes(id)));
    const values = { place: placeName(factory ?? place), factories: this.factories.map(placeName) };
    if (sources.length === 0) refuse(phrase('aa1940.no-factory', values), 'U1');

    const output = this.output.copy();
    let room = 0;
    while (room < sizeOf(force) && output.claim(sources)) room += 1;
    const capacity = sources.reduce((sum, id) => sum + board.outputOf(id), 0);
    if (room < sizeOf(force))
      refuse(phrase('aa1940.over-capacity', { factories: sources.map(placeName), capacity, room }), 'U1');
    return output;
  }

  /** U3. It gives the sites that the line takes. */
  private checkWorks(place: string, goods: Goods): string[] {
    const sites: string[] = [];
    for (const work of WORKS.filter((each) => goods[each])) {
      this.checkGround(place, work);
      const site = `${place} ${targetOf(work)}`;
      const standing = this.plan.board.facilityIn(place, targetOf(work));
      if (work === 'upgrade' && standing !== 'minor-factory') enforce(barred('aa1940.nothing-to-upgrade', place, 'U3'));
      const isTaken = (work !== 'upgrade' && standing) || this.built.has(site) || sites.includes(site);
      if (isTaken || goods[work] !== 1) enforce(barred('aa1940.one-of-a-kind', place, 'U3'));
      sites.push(site);
    }
    return sites;
  }

  private checkGround(place: string, work: Work): void {
    const { board, world, mover } = this.plan;
    const { ipc, original } = world.space(place);
    const isMajor = work === 'major-factory' || work === 'upgrade';
    const least = world.facility(isMajor ? 'major-factory' : work).min_ipc;
    if (!board.hasHeld(place)) enforce(barred('aa1940.not-held', place, 'U3'));
    if (isMajor && original !== mover) enforce(barred('aa1940.not-homeland', place, 'U3'));
    if (ipc < least) refuse(phrase('aa1940.too-poor', { place: placeName(place), ipc, least }), 'U3');
    if (work === 'naval-base' && world.zonesBy(place).length === 0) enforce(barred('aa1940.no-coast', place, 'U3'));
  }
}
