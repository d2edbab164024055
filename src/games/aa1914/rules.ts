import { type Language, type Phrase, phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import type { Chance } from '../../dice/chance.ts';
import type { Dice } from '../../dice/dice.ts';
import type {
  Audience,
  Calendar,
  Due,
  OrderClass,
  OrderLine,
  Outcome,
  Reading,
  Resolution,
  Rules,
  Submissions,
  Verdict,
} from '../../kit/contract.ts';
import type { Account, Board, Forecast, MapState, Odds, OddsQuestion, Standings, Table } from '../../kit/views.ts';
import { OpenGame } from '../axis-allies/open-game.ts';
import { powerName, sideName } from '../axis-allies/report-parts.ts';
import type { Power } from './board/pieces.ts';
import type { Position } from './board/position.ts';
import { layPosition, readPosition } from './board/read-position.ts';
import { Situation } from './board/situation.ts';
import type { World } from './board/world.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { answerOdds } from './odds/question.ts';
import { Choices } from './orders/choices.ts';
import type { Order } from './orders/order.ts';
import { Parser } from './orders/parser.ts';
import { restate } from './orders/restate.ts';
import { type Book, isStandingOrder, openBook, stand, standingFault } from './orders/standing.ts';
import { type PlannedTurn, planTurn } from './plan/planner.ts';
import { warningsFor } from './plan/warnings.ts';
import { mustAttackSerbia } from './plan/whole-turn.ts';
import type { Event } from './turn/events.ts';
import { resolveTurn } from './turn/resolve.ts';
import { account } from './views/account.ts';
import { orderHelp, primer } from './views/primer.ts';
import { balanceSheet, mapState, standings } from './views/sheets.ts';

/** Axis & Allies 1914 over one scenario. */
export class GreatWar extends OpenGame<Position> implements Rules<Position, Order, Event, Position> {
  readonly seats: readonly Power[];
  readonly sides: Rules['sides'];
  readonly names: Rules['names'];
  readonly board: Board;
  private readonly book: Book = openBook((text) => this.orderIn(text));
  private parserOnceNeeded?: Parser;
  private lastChecked?: { position: Position; orders: readonly OrderLine<Order>[]; planned: PlannedTurn };

  constructor(private readonly world: World) {
    super();
    this.seats = world.powers;
    this.sides = { central: world.powersOf('central'), allies: world.powersOf('allies') };
    this.names = world.names;
    this.board = { spaces: world.boardSpaces, holders: world.powers };
  }

  /** G1. With the revolution, Russia's player needs another power to go on with (section R). */
  seating(players: number): Result<readonly (readonly Power[])[]> {
    const { files, options, powers } = this.world;
    const plans: Record<string, readonly (readonly Power[])[]> = { 1: [powers.slice(0, 1)], ...files.powers.seats };
    const seats = plans[players];
    if (!seats) return failure(phrase('axis-allies.seating', { counts: Object.keys(plans) }));
    const isTooMany = options.revolution !== 'none' && players === powers.length;
    return isTooMany ? failure(phrase('aa1914.seating-revolution')) : success(seats);
  }

  readPosition(input: unknown): Position {
    return readPosition(this.world, input, (power, text) => this.standingProblem(power, text));
  }

  start(): Resolution<Position, Event> {
    return { position: layPosition(this.world, this.world.files.opening, {}), events: [] };
  }

  due(position: Position): readonly Due[] {
    const { turn: seat, round, winner, treasury } = position;
    if (winner) return [];
    const opensTheWar = mustAttackSerbia(this.situation(position), seat);
    const task = phrase('aa1914.task', { power: powerName(seat), round, money: treasury[seat], opensTheWar });
    return [{ seat, task, fallback: phrase('aa1914.fallback'), question: false }];
  }

  calendar({ round, turn, winner }: Position): Calendar {
    return {
      round,
      title: phrase(winner ? 'axis-allies.calendar-over' : 'aa1914.calendar', { round, power: powerName(turn) }),
    };
  }

  outcome({ winner, round }: Position): Outcome | undefined {
    if (!winner) return undefined;
    const verdict = phrase('aa1914.verdict', { side: sideName(winner), round });
    return { winners: this.world.powersOf(winner), credit: [winner], verdict };
  }

  readLine(text: string): Reading<Order> {
    return this.parser.read(text);
  }

  restate(order: Order): Phrase {
    return restate(order);
  }

  classify(_: Position, seat: Power, orders: readonly Order[]): readonly OrderClass[] {
    return orders.map((order) =>
      order.verb === 'declare' || isStandingOrder(this.world, seat, order) ? 'standing' : 'turn',
    );
  }

  check(position: Position, _: Power, orders: readonly OrderLine<Order>[]): Verdict {
    const planned = planTurn(this.world, position, orders);
    this.lastChecked = { position, orders, planned };
    const { plan, refusals, provokesAmerica } = planned;
    return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(plan, provokesAmerica) };
  }

  resolve(position: Position, submissions: Submissions<Order>, dice: Dice): Resolution<Position, Event> {
    const choices = new Choices(this.book, position.standing);
    const orders = submissions[position.turn] ?? [];
    return resolveTurn(this.takePlan(position, orders), orders, choices, dice);
  }

  stand(position: Position, seat: Power, order: OrderLine<Order>): Result<Position> {
    return stand(this.world, this.book, position, seat, order);
  }

  account(before: Position | undefined, resolution: Resolution<Position, Event>, audience: Audience): Account {
    return account(this.world, before, resolution, audience);
  }

  balanceSheet(view: Position, seat: Power): readonly Table[] {
    return balanceSheet(this.situation(view), seat);
  }

  standings(view: Position): Standings {
    return standings(this.situation(view));
  }

  mapState(view: Position): MapState {
    return mapState(this.situation(view));
  }

  primer(seat: Power): readonly Phrase[] {
    return primer(this.world, seat);
  }

  orderHelp(): readonly Phrase[] {
    return orderHelp();
  }

  sampleOrders(view: Position, seat: Power, language: Language): readonly string[] {
    return sampleOrders(this.world, { ...view, turn: seat }, language);
  }

  bot(view: Position, _: Power, chance: Chance): readonly string[] {
    return botOrders(this.world, view, chance);
  }

  odds(question: OddsQuestion): Result<Odds> {
    return answerOdds(this.world, this.parser, question);
  }

  forecast(position: Position, seat: Power, orders: readonly OrderLine<Order>[]): readonly Forecast[] {
    const ownChoices = new Choices(this.book, this.view(position, [seat]).standing);
    return forecast(planTurn(this.world, position, orders).plan, ownChoices);
  }

  private get parser(): Parser {
    this.parserOnceNeeded ??= new Parser(this.world);
    return this.parserOnceNeeded;
  }

  /** Orders are checked just before they are resolved, and that plan serves: once, since resolving uses it up. */
  private takePlan(position: Position, orders: readonly OrderLine<Order>[]): PlannedTurn {
    const checked = this.lastChecked;
    this.lastChecked = undefined;
    const isTheSame = checked?.position === position && checked.orders === orders;
    return isTheSame ? checked.planned : planTurn(this.world, position, orders);
  }

  private situation(position: Position): Situation {
    return new Situation(this.world, position);
  }

  private orderIn(text: string): Order | undefined {
    const reading = this.readLine(text);
    return reading.is === 'order' ? reading.order : undefined;
  }

  private standingProblem(power: Power, text: string): string | undefined {
    const order = this.orderIn(text);
    const canStand = order && isStandingOrder(this.world, power, order) && !standingFault(this.world, power, order);
    return canStand ? undefined : `"${text}" is not a standing order that ${power} can give, such as "lose art, inf"`;
  }
}
