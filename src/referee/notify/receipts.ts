/** The parts of an answer that quote a player's lines. */

import { groupBy } from '../../base/collections.ts';
import { type Line, MAX_LINE_LENGTH } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import type { OrderLine, Remark, Seat } from '../../kit/contract.ts';
import type { Block, QuotedLine } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import { heading, paragraphOf } from './blocks.ts';

export type Orders = readonly OrderLine<unknown>[];

export function quoted(line: Line, remarks: readonly Phrase[] = []): QuotedLine {
  const text = line.text.length > MAX_LINE_LENGTH ? `${line.text.slice(0, MAX_LINE_LENGTH)}…` : line.text;
  return { number: line.number, text, remarks };
}

/** Each line whole, since the mail's own limits bound them. */
export function quotedBlock(lines: readonly Line[]): Block {
  const inOrder = lines.toSorted((a, b) => a.number - b.number);
  return { type: 'lines', lines: inOrder.map(({ number, text }) => ({ number, text, remarks: [] })) };
}

/** So that a player can see that nothing they meant as an order was taken for talk. */
export function passedOver(lines: readonly Line[]): Block[] {
  return lines.length > 0 ? [heading('referee.passed-over'), quotedBlock(lines)] : [];
}

function withCitation({ reason, rules = [] }: Remark): Phrase {
  return rules.length > 0 ? phrase('referee.cited', { reason, rules }) : reason;
}

export interface Fault {
  readonly line?: Line;
  readonly reason: Phrase;
}

export function faultsOf(lines: readonly (Line & { readonly typed?: string })[], refusals: readonly Remark[]): Fault[] {
  const byNumber = new Map(lines.map(({ number, text, typed = text }) => [number, { number, text: typed }]));
  return refusals.map((refusal) => ({ line: byNumber.get(refusal.line ?? 0), reason: withCitation(refusal) }));
}

/** Each bad line with its reasons, then the faults of the whole. */
export function faultBlocks(faults: readonly Fault[]): Block[] {
  const groups = [...groupBy(faults, ({ line }) => line?.number).values()];
  const bad = groups.flatMap((group) =>
    group[0].line
      ? quoted(
          group[0].line,
          group.map(({ reason }) => reason),
        )
      : [],
  );
  const quotes: Block = { type: 'lines', lines: bad.sort((a, b) => (a.number ?? 0) - (b.number ?? 0)) };
  const ofWhole = faults.filter(({ line }) => !line).map(({ reason }) => paragraphOf(reason));
  return [...(bad.length > 0 ? [quotes] : []), ...ofWhole];
}

/** Orders as they are kept, with neither numbers nor remarks. */
export function bareLines(lines: readonly Line[]): Block {
  return { type: 'lines', lines: lines.map(({ text }) => ({ text, remarks: [] })) };
}

/** Each line as it was typed, with how each of its orders was understood, and any warning about it. */
export function restated(
  game: Game,
  seat: Seat,
  orders: Orders,
  warnings: readonly Remark[] = [],
  position = game.position,
): Block {
  const byLine = groupBy(orders, ({ number, text, typed = text }) => `${number} ${typed}`);
  const lines = [...byLine.values()].map((group) => {
    const [{ number, text, typed = text }] = group;
    const understood = group.map(({ order }) => game.rules.restate(order, position, seat));
    const own = warnings.filter((warning) => warning.line === number).map(asWarning);
    return quoted({ number, text: typed }, [...understood, ...own]);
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
