/** Great Powers: docs/games/great-powers/rules.md, whose rule numbers the code cites. */

import { attempt, checking, defineGame, failure, type GameRules, inFile, phrase } from '../../kit/index.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { oddsAt } from './odds/place.ts';
import { answerOdds } from './odds/question.ts';
import { check } from './orders/check.ts';
import { offers } from './orders/offers.ts';
import { readLine, vocabularyOf } from './orders/read.ts';
import { VERBS } from './orders/verbs/index.ts';
import type { Position } from './position/position.ts';
import { readerOfPositions } from './position/read.ts';
import { Situation } from './position/situation.ts';
import { account } from './reports/account.ts';
import { boardOf, mapState } from './reports/map.ts';
import { standings } from './reports/overview.ts';
import { orderHelp, primer } from './reports/primer.ts';
import { balanceSheet } from './reports/sheets.ts';
import { survey } from './reports/survey.ts';
import { calendar, due, outcome, seating } from './rules/due.ts';
import type { Event } from './rules/events.ts';
import type { Order } from './rules/order.ts';
import { resolveStage } from './rules/resolve.ts';
import { checkScenario } from './world/faults.ts';
import { type Options, optionsSchema } from './world/options.ts';
import { type ScenarioFiles, scenarioSchema } from './world/scenario.ts';
import { World } from './world/world.ts';

export const greatPowers = defineGame({
  id: 'great-powers',
  revision: 2,
  changes: { 2: [phrase('kit.changed-reading'), phrase('great-powers.changed-counts')] },
  options: optionsSchema,
  scenario: scenarioSchema,
  load,
});

/** A position holds no secret and no standing order, so it is its own view (T1). */
function load(files: ScenarioFiles, options: Options): GameRules<Order, Situation, Event, Position> {
  checking((faults) => checkScenario(files, faults));
  const world = new World(files, options);
  const situation = (position: Position): Situation => new Situation(world, position);
  const readPosition = readerOfPositions(world);
  return {
    seats: world.families,
    sides: world.sides,
    names: world.names,
    board: boardOf(world),
    seating: (players) => seating(world, players),

    opening: inFile('opening', () => readPosition(files.opening)),
    readPosition,
    situation,
    due: (position) => due(situation(position)),
    calendar,
    outcome: (position) => outcome(situation(position)),

    verbs: VERBS,
    readLine: (text, position, seat) => readLine(situation(position), seat, text),
    vocabulary: () => vocabularyOf(world),
    check: (position, seat, orders) => check(situation(position), seat, orders),
    offers: (view, drafting) => offers(situation(view), drafting),
    // T1 opens votes, bids and what changed, but not a lapsed action or the rest of a route cut short.
    keepsSecret: (position) => position.stage === 'actions',
    resolve: (position, submissions, dice) => resolveStage(situation(position), submissions, dice),
    stand: () => failure(phrase('great-powers.no-standing-orders')),

    account: (before, resolution, audience) => account(world, before, resolution, audience),
    balanceSheet: (view, seat) => balanceSheet(situation(view), seat),
    standings: (view) => standings(situation(view)),
    mapState: (view) => mapState(situation(view)),
    survey: (view) => survey(situation(view)),
    primer: (seat) => primer(world, seat),
    orderHelp,

    sampleOrders: (view, seat, language) => sampleOrders(situation(view), seat, language),
    bot: (view, seat, chance) => botOrders(situation(view), seat, chance),
    odds: (question) => attempt(() => answerOdds(world, question)),
    oddsAt: (view, question) => attempt(() => oddsAt(situation(view), question)),
    forecast: (position, seat, orders) => forecast(situation(position), seat, orders),
  };
}
