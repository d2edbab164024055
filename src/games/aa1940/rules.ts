import { type Language, type Phrase, phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import type { Chance } from '../../dice/chance.ts';
import type { Dice } from '../../dice/dice.ts';
import type * as contract from '../../kit/contract.ts';
import type { Reading } from '../../kit/contract.ts';
import { throwFaults } from '../../kit/faults.ts';
import type * as views from '../../kit/views.ts';
import { type Position, positionPatchSchema } from './board/position.ts';
import { positionFaults } from './board/position-faults.ts';
import { layPosition } from './board/read-position.ts';
import { Situation } from './board/situation.ts';
import type { Power } from './board/units.ts';
import { troops } from './board/words.ts';
import type { World } from './board/world.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { answerOdds } from './odds/question.ts';
import { isTurnOrder, type Order } from './orders/order.ts';
import { Parser } from './orders/parser.ts';
import { restate } from './orders/restate.ts';
import { asStanding, type Book, Choices, openBook, stand, standingFault } from './orders/standing.ts';
import { planStep } from './plan/planner.ts';
import { warningsFor } from './plan/warnings.ts';
import { OpenGame } from './shared/open-game.ts';
import { powerName, sideName } from './shared/report-parts.ts';
import type { Event } from './turn/events.ts';
import { resolveStep } from './turn/resolve.ts';
import { account } from './views/account.ts';
import { orderHelp, primer } from './views/primer.ts';
import { balanceSheet, mapState, standings } from './views/sheets.ts';

type Orders = readonly contract.OrderLine<Order>[];
type Resolution = contract.Resolution<Position, Event>;

/** Axis & Allies Europe 1940 over one scenario. Each of a turn's two mails is one step (T2). */
export class Europe1940 extends OpenGame<Position> implements contract.Rules<Position, Order, Event, Position> {
  readonly seats: readonly Power[];
  readonly sides: contract.Rules['sides'];
  readonly names: contract.Rules['names'];
  readonly board: views.Board;
  readonly restate = restate;
  readonly orderHelp = orderHelp;
  private readonly book: Book = openBook((text) => this.orderIn(text));
  private parserOnceNeeded?: Parser;

  constructor(private readonly world: World) {
    super();
    this.seats = world.powers;
    this.sides = { axis: world.powersOf('axis'), allies: world.powersOf('allies') };
    this.names = world.names;
    this.board = { spaces: world.boardSpaces, holders: world.holders };
  }

  seating(players: number): Result<readonly (readonly Power[])[]> {
    const plans: Record<string, readonly (readonly Power[])[]> = {
      1: [this.seats.slice(0, 1)],
      ...this.world.files.powers.seats,
    };
    const seats = plans[players];
    return seats ? success(seats) : failure(phrase('axis-allies.seating', { counts: Object.keys(plans) }));
  }

  readPosition(input: unknown): Position {
    const patch = positionPatchSchema.parse(input);
    const position = layPosition(this.world, patch);
    throwFaults(positionFaults(this.world, patch, position, (power, text) => this.standingProblem(power, text)));
    return position;
  }

  start(): Resolution {
    return { position: layPosition(this.world, { base: 'opening' }), events: [] };
  }

  due(position: Position): readonly contract.Due[] {
    const { turn: seat, round, phase, winner, bought } = position;
    if (winner) return [];
    const now = this.situation(position);
    const values = { power: powerName(seat), round };
    const task =
      phase === 'combat'
        ? phrase('aa1940.task-combat', { ...values, money: now.moneyOf(seat), isHomeless: now.hasLostCapital(seat) })
        : phrase('aa1940.task-noncombat', { ...values, bought: bought ? troops(bought) : null });
    const fallback = phrase(phase === 'combat' ? 'aa1940.fallback-combat' : 'aa1940.fallback-noncombat');
    return [{ seat, task, fallback, question: false }];
  }

  calendar({ round, turn, phase, winner }: Position): contract.Calendar {
    const code = phase === 'combat' ? 'aa1940.calendar-combat' : 'aa1940.calendar-noncombat';
    return { round, title: phrase(winner ? 'axis-allies.calendar-over' : code, { round, power: powerName(turn) }) };
  }

  outcome({ winner, round }: Position): contract.Outcome | undefined {
    if (!winner) return undefined;
    return {
      winners: this.world.powersOf(winner),
      credit: [winner],
      verdict: phrase('aa1940.verdict', { side: sideName(winner), round }),
    };
  }

  readLine(text: string): Reading<Order> {
    return this.parser.read(text);
  }

  classify(_position: Position, _seat: Power, orders: readonly Order[]): readonly contract.OrderClass[] {
    return orders.map((order) => (isTurnOrder(order) ? 'turn' : 'standing'));
  }

  check(position: Position, _: Power, orders: Orders): contract.Verdict {
    const { plan, refusals } = planStep(this.world, position, orders);
    return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(this.situation(position), plan, orders) };
  }

  resolve(position: Position, submissions: contract.Submissions<Order>, dice: Dice): Resolution {
    return resolveStep(this.world, position, submissions[position.turn] ?? [], this.choices(position), dice);
  }

  stand(position: Position, seat: Power, order: contract.OrderLine<Order>): Result<Position> {
    return stand(this.world, this.book, position, seat, order);
  }

  account(before: Position | undefined, resolution: Resolution, audience: contract.Audience): views.Account {
    return account(this.world, before, resolution, audience);
  }

  balanceSheet(view: Position, seat: Power): readonly views.Table[] {
    return balanceSheet(this.situation(view), seat);
  }

  standings(view: Position): views.Standings {
    return standings(this.situation(view));
  }

  mapState(view: Position): views.MapState {
    return mapState(this.situation(view));
  }

  primer(seat: Power): readonly Phrase[] {
    return primer(this.world, seat);
  }

  sampleOrders(view: Position, _: Power, language: Language): readonly string[] {
    return sampleOrders(this.world, view, language);
  }

  bot(view: Position, _: Power, chance: Chance): readonly string[] {
    return botOrders(this.world, view, chance);
  }

  odds(question: views.OddsQuestion): Result<views.Odds> {
    return answerOdds(this.world, this.parser.terms, question);
  }

  forecast(position: Position, seat: Power, orders: Orders): readonly views.Forecast[] {
    return forecast(planStep(this.world, position, orders).plan, this.choices(this.view(position, [seat])));
  }

  private get parser(): Parser {
    this.parserOnceNeeded ??= new Parser(this.world);
    return this.parserOnceNeeded;
  }

  private situation(position: Position): Situation {
    return new Situation(this.world, position);
  }

  private choices(position: Position): Choices {
    return new Choices(this.world, this.book, position.standing);
  }

  private orderIn(text: string): Order | undefined {
    const reading = this.readLine(text);
    return reading.is === 'order' ? reading.order : undefined;
  }

  private standingProblem(power: Power, text: string): string | undefined {
    const order = asStanding(this.orderIn(text));
    const canStand = order && !standingFault(this.world, power, order);
    return canStand ? undefined : `"${text}" is not a standing order that ${power} can give, such as "losses art, inf"`;
  }
}
