/** The parts of an answer that quote a player's lines. */

import { distinct } from '../../base/collections.ts';
import { type Line, MAX_LINE_LENGTH } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { OrderLine, Remark, Seat } from '../../kit/contract.ts';
import type { Block, QuotedLine } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import { paragraphOf } from './blocks.ts';

export type Orders = readonly OrderLine<unknown>[];

export function quoted(line: Line, remarks: readonly Phrase[] = []): QuotedLine {
  const text = line.text.length > MAX_LINE_LENGTH ? `${line.text.slice(0, MAX_LINE_LENGTH)}…` : line.text;
  return { number: line.number, text, remarks };
}

function withCitation({ reason, rules = [] }: Remark): Phrase {
  return rules.length > 0 ? phrase('referee.cited', { reason, rules }) : reason;
}

export interface Fault {
  readonly line?: Line;
  readonly reason: Phrase;
}

export function faultsOf(lines: readonly Line[], refusals: readonly Remark[]): Fault[] {
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  return refusals.map((refusal) => ({ line: byNumber.get(refusal.line ?? 0), reason: withCitation(refusal) }));
}

/** Each bad line with its reasons, then the faults of the whole. */
export function faultBlocks(faults: readonly Fault[]): Block[] {
  const reasonsFor = (line?: Line): Phrase[] => faults.filter((each) => each.line === line).map(({ reason }) => reason);
  const bad = distinct(faults.flatMap(({ line }) => line ?? [])).sort((a, b) => a.number - b.number);
  const quotes: Block = { type: 'lines', lines: bad.map((line) => quoted(line, reasonsFor(line))) };
  return [...(bad.length > 0 ? [quotes] : []), ...reasonsFor().map(paragraphOf)];
}

/** Orders as they are kept, with neither numbers nor remarks. */
export function bareLines(lines: readonly Line[]): Block {
  return { type: 'lines', lines: lines.map(({ text }) => ({ text, remarks: [] })) };
}

/** Each order with how it was understood, and any warning about it. */
export function restated(game: Game, seat: Seat, orders: Orders, warnings: readonly Remark[] = []): Block {
  const lines = orders.map((line) => {
    const own = warnings.filter((warning) => warning.line === line.number).map(asWarning);
    return quoted(line, [game.rules.restate(line.order, game.position, seat), ...own]);
  });
  return { type: 'lines', lines };
}

export function asWarning(warning: Remark): Phrase {
  return phrase('referee.warning', { reason: withCitation(warning) });
}

export function standingOrdersOf(game: Game, position: unknown, seat: Seat): QuotedLine[] {
  return game.rules.standingOrders(position, seat).map((text) => {
    const reading = game.rules.readLine(text, position, seat);
    return { text, remarks: reading.is === 'order' ? [game.rules.restate(reading.order, position, seat)] : [] };
  });
}
