import { failure, success } from '../../base/result.ts';
import type { RuleSet, Rules, Scenario, Seat } from '../../kit/contract.ts';
import { throwFaults } from '../../kit/faults.ts';
import { botText } from './bot/bot.ts';
import { account } from './dispatches/account.ts';
import { calendar, due, outcome } from './dispatches/agenda.ts';
import { orderHelp, primer, sampleOrders } from './dispatches/help.ts';
import { boardOf, mapState } from './dispatches/map-state.ts';
import { balanceSheet, standings } from './dispatches/sheets.ts';
import type { GameEvent } from './events.ts';
import { Game } from './game.ts';
import { namesIn } from './names.ts';
import { forecast } from './odds/forecast.ts';
import { answerOdds } from './odds/question.ts';
import { classify, keepsSecret } from './orders/classify.ts';
import { readLine } from './orders/grammar.ts';
import type { Order } from './orders/order.ts';
import { restate } from './orders/restate.ts';
import { stand, withoutStandingOrders } from './orders/standing.ts';
import type { Position } from './position.ts';
import { readPosition } from './read-position.ts';
import { check, dueSide, resolve, start } from './resolution.ts';
import { optionsSchema, scenarioSchema } from './scenario.ts';
import { scenarioFaults } from './scenario-faults.ts';
import { SIDES, type Side, sideSchema } from './sides.ts';
import { say } from './speech.ts';
import { type View, viewOf } from './view.ts';

function asSide(seat: Seat): Side {
  return sideSchema.parse(seat);
}

function load(scenario: Scenario, options: unknown): Rules<Position, Order, GameEvent, View> {
  const game = new Game(scenarioSchema.parse(scenario), optionsSchema.parse(options ?? {}));
  throwFaults(scenarioFaults(game));
  readPosition(game, { base: 'opening' });
  return {
    seats: SIDES,
    sides: {},
    names: namesIn(game),
    board: boardOf(game),
    hiddenDice: ['draw'],
    hasSecrets: true,
    seating: (players) =>
      players === 1 || players === 2
        ? success(SIDES.slice(0, players).map((side) => [side]))
        : failure(say('two-players')),

    readPosition: (input) => readPosition(game, input),
    start: (dice) => start(game, dice),
    due: (position) => due({ game, position }),
    calendar,
    outcome,

    readLine: (text, _position, seat) => readLine(game, asSide(seat), text),
    restate,
    classify: (position, seat, orders) => classify(position, asSide(seat), orders),
    check: (position, _seat, orders) => check({ game, position }, orders),
    keepsSecret: (_position, _seat, orders) => keepsSecret(game, orders),
    resolve: (position, submissions, dice) =>
      resolve({ game, position }, submissions[dueSide(position) ?? ''] ?? [], dice),

    stand: (position, seat, order) => stand({ game, position }, asSide(seat), order),
    standingOrders: (position, seat) => position[asSide(seat)].standing,
    withoutStandingOrders,

    view: viewOf,
    account: (before, resolution, audience) => account(game, before, resolution, audience),
    balanceSheet: (view, seat) => balanceSheet(game, view, asSide(seat)),
    standings: (view) => standings(game, view),
    mapState: ({ position }) => mapState({ game, position }),
    primer: (seat) => primer(asSide(seat)),
    orderHelp,
    sampleOrders: ({ position }, seat, language) => sampleOrders({ game, position }, asSide(seat), language),

    bot: ({ position }, seat, chance) => botText({ game, position }, asSide(seat), chance),
    odds: (question) => answerOdds(game, question),
    forecast: (position, _seat, orders) => forecast({ game, position }, orders),
  };
}

export const pathsOfGlory: RuleSet = { id: 'paths-of-glory', revision: 1, options: optionsSchema, load };
