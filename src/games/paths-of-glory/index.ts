/** Paths of Glory: docs/games/paths-of-glory/rules.md, whose rule numbers the code cites. */

import { attempt, checking, defineGame, type GameRules, inFile, phrase } from '../../kit/index.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { oddsAt } from './odds/place.ts';
import { answerOdds } from './odds/question.ts';
import { carried } from './orders/carry.ts';
import { check, planTurn } from './orders/check.ts';
import { classify, keepsSecret } from './orders/classify.ts';
import { offers } from './orders/offers.ts';
import { readLine, vocabularyOf } from './orders/read.ts';
import { isStandingOrder, stand } from './orders/standing.ts';
import { VERBS, writeLine } from './orders/verbs/index.ts';
import type { Position } from './position/position.ts';
import { readerOfPositions } from './position/read.ts';
import { Situation } from './position/situation.ts';
import { PUBLIC_FIELDS, type View, viewOf, withoutStandingOrders } from './position/view.ts';
import { account } from './reports/account.ts';
import { boardOf, mapState } from './reports/map.ts';
import { standings } from './reports/overview.ts';
import { primer } from './reports/primer.ts';
import { balanceSheet } from './reports/sheets.ts';
import { survey } from './reports/survey.ts';
import { withDeck } from './rules/cards/decks.ts';
import { EVENTS } from './rules/cards/index.ts';
import { calendar, due, outcome, seating } from './rules/due.ts';
import type { Event } from './rules/events.ts';
import type { Order } from './rules/order.ts';
import { resolve, start } from './rules/resolve.ts';
import { upgraded } from './rules/upgrade/upgrade.ts';
import { AUCTION } from './world/auction.ts';
import { checkScenario } from './world/faults.ts';
import { namesIn } from './world/names.ts';
import { type Options, optionsSchema } from './world/options.ts';
import { SIDES, type Side } from './world/pieces.ts';
import { type ScenarioFiles, scenarioSchema } from './world/scenario.ts';
import { World } from './world/world.ts';

export const pathsOfGlory = defineGame({
  id: 'paths-of-glory',
  revision: 2,
  changes: {
    2: [
      phrase('kit.changed-reading'),
      phrase('paths-of-glory-events.changed-cards'),
      phrase('paths-of-glory-events.changed-adjust'),
      phrase('paths-of-glory-events.changed-lasting'),
      phrase('paths-of-glory-combat.changed-combat'),
      phrase('paths-of-glory-combat.changed-limits'),
    ],
  },
  options: optionsSchema,
  scenario: scenarioSchema,
  load,
});

function load(files: ScenarioFiles, options: Options): GameRules<Order, Situation, Event, View> {
  const world = new World(withDeck(files, options.deck), options, EVENTS);
  checking((faults) => checkScenario(world, faults));
  const situation = (position: Position): Situation => new Situation(world, position);
  const readPosition = readerOfPositions(world, isStandingOrder, carried);
  const opening = inFile('opening', () => readPosition({ base: 'opening' }));
  return {
    seats: SIDES,
    names: namesIn(world),
    board: boardOf(world),
    publicFields: PUBLIC_FIELDS,
    auction: AUCTION,
    hiddenDice: ['draw'],
    hasLongRounds: options.ask,
    seating,

    opening,
    readPosition,
    carry: (position, earlier) => upgraded(situation(position), earlier),
    situation,
    start: (dice) => start(situation(opening), dice),
    due: (position) => due(situation(position)),
    calendar,
    outcome,

    verbs: VERBS,
    readLine: (text, position, seat: Side) => readLine(world, position, seat, text),
    vocabulary: () => vocabularyOf(world),
    writeOrder: (order, position, _, language) => writeLine(situation(position), order, language),
    classify,
    check: (position, _, orders) => check(situation(position), orders),
    keepsSecret: (_position, _seat, orders) => keepsSecret(world, orders),
    resolve: (position, orders, dice) =>
      resolve(position, orders, (lines) => planTurn(situation(position), lines), dice),

    stand: (position, seat: Side, line) => attempt(() => stand(situation(position), seat, line)),
    standingOrders: (position, seat: Side) => position[seat].standing,
    withoutStandingOrders,

    view: viewOf,
    offers: (view, drafting) => offers(situation(view.position), drafting),
    fromView: (view) => view.position,
    account: (before, resolution, audience) => account(world, before, resolution, audience),
    balanceSheet: (view, seat: Side) => balanceSheet(situation(view.position), seat),
    standings: (view) => standings(situation(view.position), view),
    mapState: (view) => mapState(situation(view.position)),
    survey: (view) => survey(situation(view.position)),
    primer,
    orderHelp: () => [phrase('paths-of-glory.help-names'), ...VERBS.help],

    sampleOrders: (view, _, language) => sampleOrders(situation(view.position), language),
    bot: (view, seat: Side, chance) => botOrders(situation(view.position), seat, chance),
    odds: (question) => attempt(() => answerOdds(world, question)),
    oddsAt: (view, question) => attempt(() => oddsAt(situation(view.position), question)),
    forecast: (position, _, orders) => (position.action?.combat ? [] : forecast(planTurn(situation(position), orders))),
  };
}
