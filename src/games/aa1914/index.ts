/** Axis & Allies 1914: docs/games/aa1914/rules.md, whose rule numbers the code cites. */

import type { GameRules } from '../../kit/index.ts';
import { attempt, checking, defineGame, inFile, phrase, StandingBook } from '../../kit/index.ts';
import { secrecyOf, tableRules } from '../axis-allies/index.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { oddsAt } from './odds/place.ts';
import { prospects } from './odds/prospects.ts';
import { answerOdds } from './odds/question.ts';
import { check, classify, mayStopToAsk, planTurn } from './orders/check.ts';
import { offers } from './orders/offers.ts';
import { isStandingOrder, readLine, readOrder, vocabularyIn } from './orders/read.ts';
import { VERBS } from './orders/verbs/index.ts';
import type { Position } from './position/position.ts';
import { readerOfPositions } from './position/read.ts';
import { Situation } from './position/situation.ts';
import { viewOf } from './position/view.ts';
import { account } from './reports/account.ts';
import { boardOf, mapState } from './reports/map.ts';
import { standings } from './reports/overview.ts';
import { primer } from './reports/primer.ts';
import { balanceSheet } from './reports/sheets.ts';
import { survey } from './reports/survey.ts';
import { Choices } from './rules/choices.ts';
import { calendar, due, seating } from './rules/due.ts';
import type { Event } from './rules/events.ts';
import type { Order } from './rules/order.ts';
import { resolveAnswers, resolveTurn } from './rules/resolve.ts';
import { checkScenario } from './world/faults.ts';
import { type Options, optionsSchema } from './world/options.ts';
import type { Power } from './world/pieces.ts';
import { type ScenarioFiles, scenarioSchema } from './world/scenario.ts';
import { World } from './world/world.ts';
import { writtenPositionSchema } from './world/written-position.ts';

export const aa1914 = defineGame({
  id: 'aa1914',
  revision: 2,
  changes: {
    2: [
      phrase('kit.changed-reading'),
      phrase('axis-allies.changed-moves'),
      phrase('aa1914.changed-minors'),
      phrase('aa1914.changed-ask'),
    ],
  },
  options: optionsSchema,
  scenario: scenarioSchema,
  load,
});

function load(files: ScenarioFiles, options: Options): GameRules<Order, Situation, Event, Position> {
  checking((faults) => checkScenario(files, faults));
  const world = new World(files, options);
  const situation = (position: Position): Situation => new Situation(world, position);
  const readPosition = readerOfPositions(world, isStandingOrder);
  const book = new StandingBook(VERBS, (text) => readOrder(world, text));
  const choicesIn = ({ standing }: Position): Choices => new Choices(book, standing);
  return {
    ...tableRules('aa1914', world),
    board: boardOf(world),
    seating: (players) => seating(world, players),

    opening: inFile('opening', () => readPosition({ base: 'opening' })),
    readPosition,
    ...secrecyOf(writtenPositionSchema),
    view: viewOf,
    situation,
    due: (position) => due(situation(position)),
    calendar,

    verbs: VERBS,
    standingBook: book,
    readLine: (text, position, seat: Power) => readLine(situation(position), seat, text),
    vocabulary: (position, seat: Power) => vocabularyIn(situation(position), seat),
    offers: (view, drafting) => offers(situation(view), drafting),
    classify: (position, seat: Power, orders) => classify(situation(position), seat, orders),
    check: (position, seat, orders) => check(situation(position), seat, orders),
    mayStopToAsk: (position, _, orders) => mayStopToAsk(situation(position), orders),
    resolve: (position, submissions, dice) =>
      position.question
        ? resolveAnswers(situation(position), submissions, choicesIn(position), dice)
        : resolveTurn(planTurn(situation(position), submissions[position.turn] ?? []), choicesIn(position), dice),

    account: (before, { position, events }, audience) =>
      account(before && situation(before), situation(position), events, audience),
    balanceSheet: (view, seat: Power) => balanceSheet(situation(view), seat),
    standings: (view) => standings(situation(view)),
    mapState: (view) => mapState(situation(view)),
    survey: (view) => survey(situation(view)),
    primer: (seat: Power) => primer(world, seat),

    sampleOrders: (view, seat: Power, language) => sampleOrders(situation({ ...view, turn: seat }), language),
    bot: (view, _, chance) => botOrders(situation(view), chance),
    odds: (question) => attempt(() => answerOdds(world, question)),
    oddsAt: (view, question) => attempt(() => oddsAt(situation(view), question)),
    forecast: (position, seat: Power, orders) => {
      const view = viewOf(position, [seat]);
      const [now, choices] = [situation(view), choicesIn(view)];
      return position.question ? prospects(now, seat, choices) : forecast(planTurn(now, orders).plan, choices);
    },
    prospects: (view, seat: Power) => prospects(situation(view), seat, choicesIn(view)),
  };
}
