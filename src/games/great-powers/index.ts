/** Great Powers: docs/games/great-powers/rules.md. */

import { phrase } from '../../base/phrase.ts';
import { failure } from '../../base/result.ts';
import { seededChance } from '../../dice/chance.ts';
import type { RuleSet, Rules, Scenario } from '../../kit/contract.ts';
import { botOrders } from './bot/bot.ts';
import { refusalsOf } from './checks/check.ts';
import { standpointOf } from './checks/objection.ts';
import { warningsOf } from './checks/warnings.ts';
import type { GameEvent } from './events.ts';
import { forecastOf } from './forecast.ts';
import { readLine } from './language/read.ts';
import { buildWords, type Words } from './language/vocabulary.ts';
import { STAGE_NAMES } from './mentions.ts';
import { oddsOf } from './odds.ts';
import type { Order } from './order.ts';
import type { Position } from './position.ts';
import { positionReader, readOpening } from './read-position.ts';
import { readScenario } from './scenario.ts';
import { seating } from './seating.ts';
import { resolveStage } from './stages/resolve.ts';
import { optionsSchema } from './tables.ts';
import { accountOf, outcomeOf } from './telling/account.ts';
import { dueIn, orderHelp, primer } from './telling/help.ts';
import { boardOf, mapStateOf, standingsOf } from './telling/overview.ts';
import { restate } from './telling/restate.ts';
import { balanceSheet } from './telling/sheet.ts';
import { buildWorld } from './world.ts';

const SAMPLE_LINES = 4;

export const greatPowers: RuleSet = { id: 'great-powers', revision: 1, options: optionsSchema, load };

/** A position holds no secret and no standing order, so it is its own view (T1). */
function load(scenario: Scenario, options: unknown): Rules<Position, Order, GameEvent, Position> {
  const world = buildWorld(readScenario(scenario), options);
  const readPosition = positionReader(world);
  const opening = readOpening(world, readPosition);
  let words: Words | undefined;

  return {
    seats: world.families,
    sides: world.familiesOf,
    names: world.names,
    board: boardOf(world),
    hiddenDice: [],
    hasSecrets: false,
    seating: (players) => seating(world, players),

    readPosition,
    start: () => ({ position: opening, events: [] }),
    due: (position) => dueIn(world, position),
    calendar: ({ turn, stage }) => ({
      round: turn,
      title: phrase('great-powers.calendar', { turn, stage: STAGE_NAMES[stage] }),
    }),
    outcome: (position) => outcomeOf(world, position),

    readLine: (text, position, seat) => {
      words ??= buildWords(world);
      return readLine(standpointOf(world, position, seat), words, text);
    },
    restate: (order, position, seat) => restate(standpointOf(world, position, seat), order),
    classify: (_position, _seat, orders) => orders.map(() => 'turn'),
    check: (position, seat, orders) => {
      const at = standpointOf(world, position, seat);
      const refusals = refusalsOf(at, orders);
      return { refusals, warnings: refusals.length > 0 ? [] : warningsOf(at, orders) };
    },
    // T1 opens votes, bids and what changed, but not a lapsed action or the rest of a route cut short.
    keepsSecret: (position) => position.stage === 'actions',
    resolve: (position, submissions, dice) => resolveStage(world, position, submissions, dice),

    stand: () => failure(phrase('great-powers.no-standing-orders')),
    standingOrders: () => [],
    withoutStandingOrders: (position) => position,

    view: (position) => position,
    account: (before, resolution, audience) => accountOf(world, before, resolution, audience),
    balanceSheet: (view, seat) => balanceSheet(standpointOf(world, view, seat)),
    standings: (view) => standingsOf(world, view),
    mapState: (view) => mapStateOf(world, view),
    primer: (seat) => primer(world, seat),
    orderHelp,
    sampleOrders: (view, seat, language) =>
      botOrders(standpointOf(world, view, seat), seededChance(`sample ${seat}`), language).slice(0, SAMPLE_LINES),

    bot: (view, seat, chance) => botOrders(standpointOf(world, view, seat), chance, 'en'),
    odds: (question) => oddsOf(world, question),
    forecast: (position, seat, orders) => forecastOf(standpointOf(world, position, seat), orders),
  };
}
