/** Axis & Allies 1940: docs/games/aa1940/rules.md and global.md, whose rule numbers the code cites. */

import type { GameRules } from '../../kit/index.ts';
import { attempt, checking, defineGame, type Forecast, inFile, phrase, StandingBook } from '../../kit/index.ts';
import { secrecyOf, tableRules } from '../axis-allies/index.ts';
import { answerOrders } from './bot/answers.ts';
import { botOrders, sampleOrders } from './bot/bot.ts';
import { forecast } from './odds/forecast.ts';
import { oddsAt } from './odds/place.ts';
import { prospects } from './odds/prospects.ts';
import { answerOdds } from './odds/question.ts';
import { classify } from './orders/answers.ts';
import { planStep } from './orders/check.ts';
import { checkMail, combatOrders, laterPart, mayStopToAsk, resolveMail } from './orders/mail.ts';
import { offers } from './orders/offers.ts';
import { isStandingOrder, readLine, readOrder, vocabularyIn } from './orders/read.ts';
import { VERBS } from './orders/verbs/index.ts';
import type { Position } from './position/position.ts';
import { readerOfPositions } from './position/read.ts';
import { Situation } from './position/situation.ts';
import { viewOf } from './position/view.ts';
import { account } from './reports/account.ts';
import { bidAccount } from './reports/bid.ts';
import { boardOf, mapState } from './reports/map.ts';
import { standings } from './reports/overview.ts';
import { primer } from './reports/primer.ts';
import { balanceSheet } from './reports/sheets.ts';
import { survey } from './reports/survey.ts';
import { Choices } from './rules/choices.ts';
import { calendar, due } from './rules/due.ts';
import type { Event } from './rules/events.ts';
import type { Order } from './rules/order.ts';
import { pausedCombat } from './rules/turn/battles.ts';
import { AUCTION } from './world/auction.ts';
import { checkScenario } from './world/faults.ts';
import { type Options, optionsSchema } from './world/options.ts';
import type { Power } from './world/pieces.ts';
import { type ScenarioFiles, scenarioSchema } from './world/scenario.ts';
import { World } from './world/world.ts';
import { writtenPositionSchema } from './world/written-position.ts';

export const aa1940 = defineGame({
  id: 'aa1940',
  revision: 2,
  changes: {
    2: [
      phrase('kit.changed-reading'),
      phrase('axis-allies.changed-moves'),
      phrase('aa1940-questions.changed-asking'),
      phrase('aa1940-questions.changed-rulings'),
      phrase('aa1940-quiet.changed'),
    ],
  },
  // Revision 1 asked nobody, and aircraft with no order stayed down.
  impliedOrders: { 1: ['scramble none', 'intercept none'] },
  options: optionsSchema,
  variantOption: 'board',
  scenario: scenarioSchema,
  load,
});

function load(files: ScenarioFiles, options: Options): GameRules<Order, Situation, Event, Position> {
  checking((faults) => checkScenario(files, options, faults));
  const world = new World(files, options);
  const situation = (position: Position): Situation => new Situation(world, position);
  const readPosition = readerOfPositions(world, isStandingOrder);
  const book = new StandingBook(VERBS, (text) => readOrder(world, text));
  const choicesIn = ({ standing }: Position): Choices => new Choices(world, book, standing);
  const prospectsOf = (view: Position, seat: Power): Forecast[] =>
    prospects(pausedCombat(situation(view), choicesIn(view)), seat);
  return {
    ...tableRules('aa1940', world),
    board: boardOf(world),
    auction: AUCTION,

    opening: inFile('opening', () => readPosition({ ...files.opening, base: 'opening', phase: undefined })),
    readPosition,
    ...secrecyOf(writtenPositionSchema),
    view: viewOf,
    situation,
    due: (position) => due(situation(position), choicesIn(position)),
    calendar,

    verbs: VERBS,
    standingBook: book,
    readLine: (text, position, seat) => readLine(situation(position), seat, text, choicesIn(position)),
    vocabulary: (position, seat) => vocabularyIn(situation(position), seat),
    laterPart: (position, seat, orders) => laterPart(situation(position), seat, orders),
    offers: (view, drafting) => offers(situation(view), drafting, choicesIn(view)),
    classify: (position, seat, orders) => classify(situation(position), seat, orders),
    check: (position, seat, orders) => checkMail(situation(position), seat, orders, choicesIn(position)),
    mayStopToAsk: (position, _, orders) => mayStopToAsk(situation(position), orders),
    resolve: (position, submissions, dice) => resolveMail(situation(position), submissions, choicesIn(position), dice),

    account: (before, { position, events }, audience) =>
      before?.phase === 'bid'
        ? bidAccount(situation(before), situation(position), events, audience)
        : account(before && situation(before), situation(position), events, audience),
    balanceSheet: (view, seat) => balanceSheet(situation(view), seat),
    standings: (view) => standings(situation(view)),
    mapState: (view) => mapState(situation(view)),
    survey: (view) => survey(situation(view)),
    orderHelp: () => [...VERBS.help, ...(world.isGlobal ? [phrase('aa1940-global.help-economies')] : [])],
    primer: (seat, others) => primer(world, seat, others),

    sampleOrders: (view, seat, language) =>
      view.question
        ? answerOrders(situation(view), choicesIn(view), seat, language)
        : sampleOrders(situation(view), language),
    bot: (view, seat, chance) =>
      view.question ? answerOrders(situation(view), choicesIn(view), seat, 'en') : botOrders(situation(view), chance),
    odds: (question) => attempt(() => answerOdds(world, question)),
    oddsAt: (view, question) => attempt(() => oddsAt(situation(view), question)),
    forecast(position, seat, orders) {
      const view = viewOf(position, [seat]);
      if (view.question) return prospectsOf(view, seat);
      return forecast(planStep(situation(view), combatOrders(situation(view), orders)).plan, choicesIn(view));
    },
    prospects: prospectsOf,
  };
}
