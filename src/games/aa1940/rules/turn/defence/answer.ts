/** Q6: one power's answer to the defence question, line by line. */

import {
  minus,
  type OrderLine,
  only,
  optionalPlace,
  type Phrase,
  placeName,
  type Remark,
  refusalsOf,
  refuse,
  sizeOf,
  sum,
  tally,
  unitName,
} from '../../../../../kit/index.ts';
import { answerLines, lackingIn } from '../../../../axis-allies/index.ts';
import { troops } from '../../../world/names.ts';
import { AIRCRAFT, DAMAGED, type Force, type Power } from '../../../world/pieces.ts';
import type { Flight, Kamikaze } from '../../../world/written-combat.ts';
import type { KamikazeOrder, Order, Sortie } from '../../order.ts';
import { forceOfPieces } from '../../piece.ts';
import { kamikazeTargets } from '../kamikazes.ts';
import { type Alert, fightersFirst, type OpenChoice, roomAt } from './alert.ts';
import { answerForms } from './wording.ts';

export class DefenceAnswer {
  readonly flights: Flight[] = [];
  readonly kamikazes: Kamikaze[] = [];
  readonly open: readonly OpenChoice[];
  /** By verb: whether its lines so far say `none`. */
  private readonly declined = new Map<string, boolean>();

  constructor(
    readonly alert: Alert,
    readonly power: Power,
  ) {
    this.open = alert.openTo(power);
  }

  /** Gives the refusals. A line that is refused leaves the answer as it was. */
  take(lines: readonly OrderLine<Order>[]): Remark[] {
    return refusalsOf(answerLines(lines), ({ order }) => {
      if (order.verb !== 'scramble' && order.verb !== 'intercept' && order.verb !== 'kamikaze') {
        refuse('axis-allies-questions.not-an-answer', { answers: this.forms }, 'Q6');
      }
      const isNone = 'none' in order;
      if (this.declined.get(order.verb) === !isNone) refuse('aa1940-questions.none-and-some', {}, 'Q6');
      if (!isNone && order.verb === 'kamikaze') this.strike(order);
      else if (!isNone) this.send(order);
      this.declined.set(order.verb, isNone);
    });
  }

  /** The aircraft that another line could send. */
  idle(base: string, zone?: string): Force {
    const { alert, power } = this;
    return alert.idle({ power, base, zone }, [...alert.standing, ...this.flights]);
  }

  /** S1. Friends who overfill a base between them are not refused. */
  roomAt(base: string): number {
    return roomAt(base, [...this.alert.standingOf(this.power), ...this.flights]);
  }

  get tokensLeft(): number {
    return (this.alert.plan.board.position.kamikaze ?? 0) - sum(this.kamikazes.map(({ tokens }) => tokens));
  }

  /** G30: the ships that no line has named yet. */
  targetsIn(zone: string): Force {
    const named = this.kamikazes.filter((kamikaze) => kamikaze.zone === zone).map(({ ship }) => ship);
    return minus(forceOfPieces(kamikazeTargets(this.alert.plan, zone)), tally(named));
  }

  /** The lawful answers, in words. */
  get forms(): Phrase {
    return answerForms(this.alert, this.power);
  }

  private send({ verb, count, force: named, place: base, to, atMost }: Sortie): void {
    if (atMost !== undefined) refuse('aa1940-questions.no-condition', {}, 'Q6');
    const fitting = this.open.filter((choice) => choice.verb === verb && choice.base === base);
    const zone = this.zoneOf(fitting, to, count === 0);
    const idle = this.idle(base, zone);
    const force = named ?? fightersFirst(idle, count);
    if (zone && count > this.roomAt(base)) {
      refuse('aa1940-questions.base-is-full', { base: placeName(base), room: this.roomAt(base) }, 'Q6', 'S1');
    }
    if (sizeOf(force) < count || lackingIn(idle, force).length > 0) {
      refuse(
        'aa1940-questions.too-few-aircraft',
        { base: placeName(base), force: sizeOf(idle) > 0 ? troops(idle) : null },
        'Q6',
      );
    }
    if (count > 0) this.flights.push({ power: this.power, base, ...(zone && { zone }), force: only(force, AIRCRAFT) });
  }

  /** `battleship` and `carrier` take undamaged ships first, as in a move. */
  private strike({ count: tokens, ship: named, place }: KamikazeOrder): void {
    const zone = this.zoneOf(
      this.open.filter(({ verb }) => verb === 'kamikaze'),
      place,
    ) as string;
    const targets = this.targetsIn(zone);
    const ship = [named, DAMAGED[named]].find((unit) => unit && targets[unit]);
    if (!ship) {
      const ships = sizeOf(targets) > 0 ? troops(targets) : null;
      refuse('aa1940-questions.no-target', { ship: unitName(named), zone: placeName(zone), ships }, 'G30');
    }
    if (tokens > this.tokensLeft) refuse('aa1940-questions.too-few-tokens', { left: this.tokensLeft }, 'G30');
    this.kamikazes.push({ zone, ship, tokens });
  }

  /** The zone of the one choice that a line means. An interception has none. */
  private zoneOf(choices: readonly OpenChoice[], named: string | undefined, willAnyDo = false): string | undefined {
    const zones = choices
      .map((choice) => ('zone' in choice ? choice.zone : undefined))
      .filter((zone) => zone === (named ?? zone));
    if (zones.length === 0) refuse('aa1940-questions.not-open', { answers: this.forms }, 'Q6');
    if (zones.length > 1 && !willAnyDo)
      refuse('aa1940-questions.which-zone', { zones: zones.map(optionalPlace) }, 'Q6');
    return zones[0];
  }
}
