import { phrase } from '../../kit/index.ts';
import { oddsAt } from './odds/place.ts';
import { offers } from './orders/offers.ts';
/** Hegemony of Melchior: docs/games/melchior/rules.md, whose rule numbers the code cites. */

import { attempt, checking, defineGame, type GameRules, inFile, type Seat } from '../../kit/index.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { answerOdds } from './odds/question.ts';
import { act, check } from './orders/check.ts';
import { vocabularyOf } from './orders/lexicons.ts';
import { readLine } from './orders/read.ts';
import { standingOrders } from './orders/standing.ts';
import { VERBS } from './orders/verbs/index.ts';
import { type Position, withoutStandingOrders } from './position/position.ts';
import { readerOfPositions } from './position/read.ts';
import { Situation } from './position/situation.ts';
import { guessed, known, PUBLIC_FIELDS, type View, viewOf } from './position/view.ts';
import { account } from './reports/account.ts';
import { boardOf, mapState } from './reports/map.ts';
import { standings } from './reports/overview.ts';
import { orderHelp, primer } from './reports/primer.ts';
import { balanceSheet } from './reports/sheets.ts';
import { survey } from './reports/survey.ts';
import { calendar, due, outcome, seating } from './rules/due.ts';
import type { Event } from './rules/events.ts';
import type { Order } from './rules/order.ts';
import { resolveTurn } from './rules/resolve.ts';
import { Turn } from './rules/turn/turn.ts';
import { checkScenario } from './world/faults.ts';
import { type Options, optionsSchema } from './world/options.ts';
import { type ScenarioFiles, scenarioSchema } from './world/scenario.ts';
import { World } from './world/world.ts';

export const melchior = defineGame({
  id: 'melchior',
  revision: 2,
  changes: { 2: [phrase('kit.changed-reading'), phrase('melchior.changed-roles')] },
  options: optionsSchema,
  scenario: scenarioSchema,
  load,
});

function load(files: ScenarioFiles, options: Options): GameRules<Order, Situation, Event, View> {
  const world = new World(files, options);
  checking((faults) => checkScenario(world, faults));
  const situation = (position: Position): Situation => new Situation(world, position);
  const readPosition = readerOfPositions(world);
  const opening = inFile('opening', () => readPosition({ base: 'opening' }));
  const ownView = (position: Position, seat: Seat): View => viewOf(situation(withoutStandingOrders(position)), [seat]);
  return {
    seats: world.seats,
    names: world.names,
    board: boardOf(world),
    publicFields: PUBLIC_FIELDS,
    hiddenDice: ['mercenary', 'mercenary_type'],
    wantsSpreadsheet: true,
    seating: (players) => seating(world, players),

    opening,
    readPosition,
    situation,
    due: (position) => due(situation(position)),
    calendar: (position) => calendar(world, position),
    outcome,

    verbs: VERBS,
    readLine: (text, position, seat) => readLine(situation(position), seat, text),
    vocabulary: (position, seat) => vocabularyOf(situation(position), seat),
    check: (position, seat, lines) => check(known(world, opening, ownView(position, seat)), seat, lines),
    resolve(position, submissions, dice) {
      const turn = new Turn(world, structuredClone(position), dice);
      return resolveTurn(turn, (order) => act(turn, order, submissions));
    },
    standingOrders: (position, seat) => standingOrders(situation(position), seat),
    withoutStandingOrders,

    view: (position, audience) => viewOf(situation(position), audience),
    offers: (view, drafting) => offers(known(world, opening, view), drafting),
    fromView: (view) => known(world, opening, view).position,
    account: (before, resolution, audience) => account(world, before, resolution, audience),
    balanceSheet: (view, seat) => balanceSheet(known(world, opening, view), seat),
    standings: (view) => standings(situation(view)),
    mapState: (view) => mapState(world, view),
    survey: (view) => survey(world, view),
    primer: (seat) => primer(world, seat),
    orderHelp,

    sampleOrders: (view, seat, language) => sampleOrders(known(world, opening, view), seat, language),
    bot: (view, seat, chance) => botOrders(guessed(world, opening, view), seat, chance),
    odds: (question) => attempt(() => answerOdds(world, question)),
    oddsAt: (view, question) => attempt(() => oddsAt(world, opening, view, question)),
    forecast: (position, seat, lines) => forecast(guessed(world, opening, ownView(position, seat)), seat, lines),
  };
}
