/** The parts of an answer that quote a player's lines. */

import { type Line, MAX_LINE_LENGTH } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { OrderLine, Remark, Seat } from '../../kit/contract.ts';
import type { Block, QuotedLine } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';

export function quoted(line: Line, remarks: readonly Phrase[] = []): QuotedLine {
  const text = line.text.length > MAX_LINE_LENGTH ? `${line.text.slice(0, MAX_LINE_LENGTH)}…` : line.text;
  return { number: line.number, text, remarks };
}

export function withCitation({ reason, rules = [] }: Remark): Phrase {
  return rules.length > 0 ? phrase('referee.cited', { reason, rules }) : reason;
}

/** Each bad line with its reasons, then the faults of the whole. */
export function refusalBlocks(lines: readonly Line[], refusals: readonly Remark[]): Block[] {
  const byNumber = new Map(lines.map((line) => [line.number, { line, reasons: [] as Phrase[] }]));
  const general: Phrase[] = [];
  for (const refusal of refusals) {
    const reasons = byNumber.get(refusal.line ?? 0)?.reasons ?? general;
    reasons.push(withCitation(refusal));
  }
  const bad = [...byNumber.values()]
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => a.line.number - b.line.number);
  const blocks: Block[] = general.map((text) => ({ type: 'paragraph', text }));
  return bad.length > 0
    ? [{ type: 'lines', lines: bad.map(({ line, reasons }) => quoted(line, reasons)) }, ...blocks]
    : blocks;
}

/** Each order with how it was understood, and any warning about it. */
export function restated(
  game: Game,
  seat: Seat,
  orders: readonly OrderLine<unknown>[],
  warnings: readonly Remark[] = [],
): Block {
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
