/** Hegemony of Melchior: docs/games/melchior/rules.md. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import { failure, type Result, success } from '../../base/result.ts';
import type { Due, RuleSet, Rules, Scenario, Seat } from '../../kit/contract.ts';
import { throwFaults } from '../../kit/faults.ts';
import { accountOf } from './account.ts';
import { balanceSheet } from './balance-sheet.ts';
import { botOrders } from './bot/index.ts';
import { verdictOf } from './chronicle.ts';
import type { Event } from './events.ts';
import { orderHelp, primer, sampleOrders } from './guide.ts';
import { LineReader } from './line-reading.ts';
import { type QuestionWords, questionWordsOf, readQuestion } from './odds-question.ts';
import type { Order } from './order.ts';
import { boardOf, mapStateOf, standingsOf } from './overview.ts';
import type { Position } from './position.ts';
import { readOpening, readPosition } from './position-reading.ts';
import { Realm } from './realm.ts';
import { oddsOf } from './reckoning.ts';
import { copyOf } from './records.ts';
import { check, forecast } from './rehearsal.ts';
import { resolve } from './resolution.ts';
import { restate } from './restating.ts';
import { optionsSchema, scenarioSchema } from './scenario.ts';
import { scenarioFaults } from './scenario-faults.ts';
import { namesOf } from './speech.ts';
import { isStanding, stand, standingOrders, withoutStandingOrders } from './standing.ts';
import { guessed, known, type View, viewOf } from './view.ts';
import { World } from './world.ts';

export const melchior: RuleSet = { id: 'melchior', revision: 1, options: optionsSchema, load };

function load(scenario: Scenario, options: unknown): Rules<Position, Order, Event, View> {
  const world = new World(scenarioSchema.parse(scenario), optionsSchema.parse(options ?? {}));
  throwFaults(scenarioFaults(world));
  const opening = readOpening(world);
  const reader = new LineReader(world);
  let questionWords: QuestionWords | undefined;
  const realm = (position: Position): Realm => new Realm(world, position);
  const ownView = (position: Position, seat: Seat): View => viewOf(realm(withoutStandingOrders(position)), [seat]);

  return {
    seats: world.seats,
    sides: {},
    names: namesOf(world),
    board: boardOf(world),
    hiddenDice: ['mercenary', 'mercenary_type'],
    hasSecrets: true,
    wantsSpreadsheet: true,
    seating: (players) => seating(world, players),

    readPosition: (input) => readPosition(world, input),
    start: () => ({ position: copyOf(opening), events: [] }),
    due: (position) =>
      position.winners
        ? []
        : realm(position)
            .players()
            .map((seat) => dueOf(world, position, seat)),
    calendar: (position) => ({ round: position.turn, title: titleOf(world, position) }),
    outcome: ({ winners }) => winners && { winners, credit: winners, verdict: verdictOf(winners) },

    readLine: (text, position, seat) => reader.read(text, position, seat),
    restate: (order, position) => restate(realm(position), order),
    classify: (position, seat, orders) =>
      orders.map((order) => (isStanding(position, seat, order) ? 'standing' : 'turn')),
    check: (position, seat, lines) => check(known(world, opening, ownView(position, seat)), seat, lines),
    keepsSecret: () => true,
    resolve: (position, submissions, dice) => resolve(world, position, submissions, dice),

    stand: (position, seat, line) => stand(realm(position), seat, line),
    standingOrders: (position, seat) =>
      standingOrders(realm(position), seat, (text) => {
        const reading = reader.read(text, position, seat);
        return reading.is === 'order' ? reading.order : undefined;
      }),
    withoutStandingOrders,

    view: (position, audience) => viewOf(realm(position), audience),
    account: (before, resolution, audience) => accountOf(world, before, resolution, audience),
    balanceSheet: (view, seat) => balanceSheet(known(world, opening, view), view.sightings, seat),
    standings: (view) => standingsOf(world, view),
    mapState: (view) => mapStateOf(world, view),
    primer: (seat) => primer(world, seat),
    orderHelp,
    sampleOrders: (view, seat, language) => sampleOrders(known(world, opening, view), seat, language),

    bot: (view, seat, chance) => botOrders(guessed(world, opening, view), seat, chance),
    odds: (question) => {
      questionWords ??= questionWordsOf(world);
      const battle = readQuestion(world, questionWords, question);
      return battle.ok ? success(oddsOf(world, battle.value)) : battle;
    },
    forecast: (position, seat, lines) => forecast(guessed(world, opening, ownView(position, seat)), seat, lines),
  };
}

function titleOf(world: World, { turn }: Position): Phrase {
  return phrase('melchior.title', { turn, year: world.yearOf(turn) });
}

function dueOf(world: World, position: Position, seat: Seat): Due {
  const task = phrase('melchior.task', { turn: position.turn, year: world.yearOf(position.turn) });
  return { seat, task, fallback: phrase('melchior.fallback'), question: false };
}

/** One nation a player, since each has its own secrets. */
function seating({ seats }: World, players: number): Result<Seat[][]> {
  if (players < 1 || players > seats.length) return failure(phrase('melchior.seating', { most: seats.length }));
  return success(seats.slice(0, players).map((seat) => [seat]));
}
