/** All that the moderator needs to rule on a dispute. One who plays gets only what their own seats may know. */

import { distinct } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { type BareCode, named, type Phrase, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { withStandingOrders } from '../../../kit/submission/judge.ts';
import type { Log } from '../../../kit/views.ts';
import type { EntryOf } from '../../../ledger/chain.ts';
import { openRolls } from '../../../ledger/record.ts';
import type { Block, Enclosure } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import type { Dispute } from '../../game/state.ts';
import type { TurnRecord } from '../../game/turn-record.ts';
import { readTurn, startOf, turnStands } from '../../game/turns.ts';
import { heading, paragraph, seatNames, verbatim } from '../../notify/blocks.ts';
import { yamlFile } from '../../notify/enclosures.ts';

interface Evidence {
  readonly turn: TurnRecord;
  readonly entry: EntryOf<'resolution'>;
  readonly orders: readonly (readonly [Seat, readonly Line[]])[];
  readonly logs: readonly Log[];
  readonly cites: readonly string[];
  /** Whether the moderator may know all that went into the turn. */
  readonly isWhole: boolean;
}

export function titleOf({ number, n, seats, place }: Dispute): Phrase {
  return phrase('table.dispute-filed', { who: seatNames(seats), number, n, place: place && named('place', place) });
}

export function objectionOf(dispute: Dispute): Block[] {
  return [{ type: 'verdict', tone: 'plain', text: titleOf(dispute) }, verbatim(dispute.objection)];
}

/** The orders, each die with its target, and the numbers of the rules. */
export function evidenceFor(game: Game, dispute: Dispute): Block[] {
  if (dispute.n < startOf(game)) return [paragraph('auction.disputed')];
  const { orders, logs, cites } = gather(game, dispute);
  return [
    ...(turnStands(game, dispute.n) ? [] : [paragraph('mod.dispute-voided', { n: dispute.n })]),
    ...orders.flatMap(([seat, lines]): Block[] => [
      heading('table.orders-given', { seat: named('seat', seat) }),
      { type: 'lines', lines: lines.map((line) => ({ ...line, remarks: [] })) },
    ]),
    ...(logs.length > 0 ? logs.flatMap(logBlocks) : [paragraph('mod.dispute-no-dice')]),
    ...(cites.length > 0 ? [paragraph('table.rules-involved', { rules: cites })] : []),
  ];
}

/** A case that replays the turn. There is none where it would show a secret. */
export function caseFileOf(game: Game, dispute: Dispute): Enclosure | undefined {
  if (isOfAuction(game, dispute)) return undefined;
  const { turn, entry, orders, cites, isWhole } = gather(game, dispute);
  if (!isWhole) return undefined;
  return yamlFile(`${game.id}-dispute-${dispute.number}.yaml`, {
    name: `${game.id}, turn ${turn.n}, dispute ${dispute.number}`,
    rules: game.rulebook.rulesId,
    cites,
    options: game.rulebook.options,
    position: withUsedStandingOrders(game, turn, entry.fields.standing),
    steps: [
      Object.fromEntries(orders.map(([seat, lines]) => [seat, `${lines.map((line) => line.text).join('\n')}\n`])),
    ],
    dice: openRolls(entry).map(({ kind, place, by, faces }) => ({ kind, place, by, faces })),
    stopAtQuestion: true,
  });
}

export function whyNoCaseFile(game: Game, dispute: Dispute): BareCode {
  return isOfAuction(game, dispute) ? 'auction.no-case-file' : 'mod.no-case-file';
}

function isOfAuction(game: Game, { n }: Dispute): boolean {
  return game.isInAuction || n < startOf(game);
}

function gather(game: Game, { n, place }: Dispute): Evidence {
  const turn = readTurn(game, n);
  const entry = game.home.store.history.entry(game.id, turn.seq);
  if (entry?.type !== 'resolution') throw new Error(`Turn ${n} has no resolution in the ledger`);
  // As it is stored: a trial may end the game, and that must open no secret.
  const wasOver = game.home.store.games.find(game.id)?.status === 'finished';
  const isImpartial = !game.isModeratorPlaying || wasOver;
  const seats = isImpartial ? game.rules.seats : game.seatsModeratorHeld;
  const { submissions, standing } = entry.fields;
  // The orders of a step that stopped at a question are opened by a later one.
  const opened = [entry, ...game.home.store.history.entries(game.id, entry.seq)].flatMap((each) => each.opens);
  const isOpened = (seq: number | undefined): boolean => opened.some((part) => part.seq === seq);
  const mayRead = (seat: Seat): boolean => seats.includes(seat) || isOpened(submissions[seat]);
  const logs = game.rules.account(turn.before, turn, seats).logs.filter((log) => !place || log.place === place);
  const isAllKnown =
    !game.rules.hasSecrets && Object.keys(submissions).every(mayRead) && [entry.seq, ...standing].every(isOpened);
  return {
    turn,
    entry,
    orders: Object.entries(turn.orders).filter(([seat, lines]) => lines.length > 0 && mayRead(seat)),
    logs,
    cites: distinct(logs.flatMap((log) => log.lines.flatMap((line) => line.rules ?? []))),
    isWhole: isImpartial || isAllKnown,
  };
}

/** The others are nobody's business, not even the moderator's. */
function withUsedStandingOrders(game: Game, turn: TurnRecord, used: readonly number[]): unknown {
  let position = game.rules.withoutStandingOrders(turn.before);
  for (const seq of used) {
    const entry = game.home.store.history.entry(game.id, seq);
    if (entry?.type === 'standing')
      position = withStandingOrders(game.rules, position, entry.fields.seat, [String(entry.parts.line?.value)]);
  }
  return position;
}

function logBlocks(log: Log): Block[] {
  const items = log.lines.map(({ text, dice = [], rules = [] }) => {
    const faces = dice.map(({ face, hit }) => (hit ? `[${face}]` : String(face))).join(' ');
    return phrase('table.log-line', { text, faces, rules: rules.join(', ') });
  });
  return [
    { type: 'heading', text: log.title },
    { type: 'list', items },
  ];
}
