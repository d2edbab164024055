/** One resolution: the seed, the dice, the rules, and the ledger entry that proves them. */

import { byKey, mapValues } from '../../../base/collections.ts';
import type { Dice, Roll } from '../../../dice/dice.ts';
import { addRolls } from '../../../dice/luck.ts';
import { digestOf, hiddenKey, resolutionSecret, seededDice, seedOf } from '../../../dice/protocol.ts';
import type { Resolution, Seat, Submissions } from '../../../kit/contract.ts';
import type { NewEntry, PartRef } from '../../../ledger/chain.ts';
import type { Beacon } from '../../../ledger/entries.ts';
import { hashPosition } from '../../../ledger/position-hash.ts';
import { commitTo } from '../../game/commitments.ts';
import type { Game } from '../../game/game.ts';
import { saveTurn } from '../../game/turns.ts';
import { openWithPlans, partsToOpen, whenToOpen } from '../../game/withholding.ts';
import { stopClock } from '../time/clock.ts';
import { type StandingOrder, standingOrdersUsed } from './standing-used.ts';
import { publicViewHash, recordStandingOrder } from './submissions.ts';

export function dueDigests(game: Game): Record<Seat, string> {
  const { submissions } = game.state.turn;
  return byKey(game.dueSeats, (seat) => submissions[seat]?.digest ?? digestOf([]));
}

interface Seeded {
  readonly secret: string;
  readonly seed: string;
  readonly digests: Readonly<Record<Seat, string>>;
  readonly beacon: Beacon | null;
  readonly newDice: () => Dice;
}

function seedTurn(game: Game, digests: Readonly<Record<Seat, string>>, beacon: Beacon | null): Seeded {
  const { n } = game.state;
  const secret = resolutionSecret(game.gameSecret, n);
  const seed = seedOf({ secret, game: game.id, n, beacon: beacon?.randomness ?? '', digests });
  const hidden = { kinds: game.rules.hiddenDice, key: hiddenKey(game.gameSecret, seed) };
  return { secret, seed, digests, beacon, newDice: () => seededDice(seed, hidden) };
}

/** Makes the open turn the start: whatever the scenario deals or throws before anyone moves. */
export function resolveStart(game: Game): void {
  const seeded = seedTurn(game, {}, null);
  const dice = seeded.newDice();
  const resolution = game.rules.start(dice);
  recordResolution(game, seeded, { before: undefined, resolution, rolls: dice.rolls, used: [] });
}

export function resolveTurn(game: Game, submissions: Submissions<unknown>, beacon: Beacon | null): void {
  const { rules, state, position: before } = game;
  const movers = game.holdersOf(game.dueSeats);
  const isBotsOnly = game.dueHumanSeats.length === 0;
  const seeded = seedTurn(game, dueDigests(game), beacon);
  const dice = seeded.newDice();
  const resolution = rules.resolve(before, submissions, dice);
  const used = standingOrdersUsed(rules, { before, submissions, resolution, newDice: seeded.newDice });
  recordResolution(game, seeded, { before, resolution, rolls: dice.rolls, used });

  for (const mover of movers) mover.movedIn = state.n;
  if (!isBotsOnly) state.lastMovers = movers.map((mover) => mover.id);
  state.botTurns = isBotsOnly ? state.botTurns + 1 : 0;
  state.resolutions += 1;
  stopClock(game);
  commitTo(game, state.n + 1);
}

interface Played {
  readonly before: unknown;
  readonly resolution: Resolution<unknown, unknown>;
  readonly rolls: readonly Roll[];
  readonly used: readonly StandingOrder[];
}

function recordResolution(game: Game, seeded: Seeded, played: Played): void {
  const { state } = game;
  const { before, resolution } = played;
  const entry = resolutionEntry(game, seeded, played);
  const recorded = game.record(entry);
  const { seq } = recorded;
  openWithPlans(game, recorded, 'position');
  saveTurn(game, {
    n: state.n,
    seq,
    baseSeq: state.positionSeq,
    at: game.now,
    before,
    position: resolution.position,
    events: resolution.events,
    orders: mapValues(seeded.digests, (_, seat) => state.turn.submissions[seat]?.lines ?? []),
    secret: seeded.secret,
    seed: seeded.seed,
    luckBefore: state.luck,
    additions: [],
  });
  state.luck = addRolls(state.luck, entry.fields.rolls);
  state.positionSeq = seq;
  game.position = resolution.position;
}

function resolutionEntry(game: Game, seeded: Seeded, played: Played): NewEntry<'resolution'> {
  const { before, resolution, rolls, used } = played;
  const { rules, state } = game;
  const submissions = Object.entries(state.turn.submissions);
  const standing = used.map((order) => ({ ...order, seq: entryOfStandingOrder(game, order) }));
  const publicStanding = standing.filter((order) => !staysSecret(game, before, order));
  const isHidden = (roll: Roll): boolean => rules.hiddenDice.includes(roll.kind);
  const hiddenRolls = rolls.map((roll, index) => ({ index, roll })).filter(({ roll }) => isHidden(roll));
  const position = hashPosition(rules.withoutStandingOrders(resolution.position));
  return {
    type: 'resolution',
    fields: {
      n: state.n,
      revision: game.rulebook.revision,
      round: rules.calendar(before ?? resolution.position).round,
      secret: seeded.secret,
      orders: seeded.digests,
      submissions: Object.fromEntries(submissions.map(([seat, { seq }]) => [seat, seq])),
      standing: standing.map(({ seq }) => seq),
      beacon: seeded.beacon,
      seed: seeded.seed,
      rolls: rolls.filter((roll) => !isHidden(roll)),
      view: publicViewHash(game, resolution.position),
    },
    parts: {
      position: { value: position, opens: whenToOpen(game, resolution.position) },
      ...(hiddenRolls.length > 0 && { hiddenRolls: { value: hiddenRolls, opens: 'later' } }),
    },
    opens: ordersToOpen(game, resolution.position, publicStanding),
  };
}

function ordersToOpen(game: Game, after: unknown, standing: readonly { seq: number }[]): PartRef[] {
  const submissions = Object.values(game.state.turn.submissions).filter(({ staysSecret }) => !staysSecret);
  const linesOf = ({ seq }: { seq: number }): PartRef => ({ seq, part: 'lines' });
  const salted = submissions.filter(({ mayStopToAsk }) => mayStopToAsk).map(linesOf);
  // Orders with no salt could be guessed from their digest, so nothing is gained by holding them back.
  const unsalted = submissions.filter(({ mayStopToAsk }) => !mayStopToAsk).map(linesOf);
  return [...unsalted, ...partsToOpen(game, after, [...salted, ...standing.map(({ seq }) => ({ seq, part: 'line' }))])];
}

/** A standing order that the scenario or the rules gave has no entry until it is first used. */
function entryOfStandingOrder(game: Game, { seat, text }: StandingOrder): number {
  return game.state.standing[seat]?.find((order) => order.text === text)?.seq ?? recordStandingOrder(game, seat, text);
}

function staysSecret(game: Game, position: unknown, { seat, text }: StandingOrder): boolean {
  const reading = game.rules.readLine(text, position, seat);
  return reading.is !== 'order' || game.rules.keepsSecret(position, seat, [reading.order]);
}
