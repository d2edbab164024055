/** The blocks of a notice or a preface. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Forecast } from '../../kit/views.ts';
import type { Block, QuotedLine } from '../letter.ts';
import { expectedLosses, outcomesOf, samplingOf } from './odds.ts';
import { type Piece, paragraph } from './page.ts';
import type { Scribe } from './scribe.ts';
import { tablePiece } from './tables.ts';

export function blockPieces(blocks: readonly Block[], scribe: Scribe): Piece[] {
  return blocks.flatMap((block) => piecesOf(block, scribe));
}

function piecesOf(block: Block, scribe: Scribe): Piece[] {
  switch (block.type) {
    case 'heading':
      return [{ type: 'heading', text: scribe.line(block.text) }];
    case 'paragraph':
      return [paragraph(scribe.text(block.text))];
    case 'verdict':
      return [{ type: 'verdict', tone: block.tone, text: scribe.text(block.text), details: [], asides: [] }];
    case 'list':
      if (block.items.length === 0) return [];
      return [{ type: 'list', title: '', items: block.items.map((item) => scribe.text(item)) }];
    case 'verbatim':
      return [{ type: 'verbatim', text: scribe.text(block.text) }];
    case 'lines':
      return linePieces(undefined, block.lines, scribe);
    case 'table':
      return [tablePiece(block.table, scribe)];
    case 'forecasts':
      return block.forecasts.map((forecast) => forecastPiece(forecast, scribe));
    case 'hashes':
      return [hashPiece(undefined, block.hashes, scribe)];
  }
}

export function linePieces(title: Phrase | undefined, quoted: readonly QuotedLine[], scribe: Scribe): Piece[] {
  if (quoted.length === 0) return [];
  const lines = quoted.map(({ number, text, remarks }) => ({
    number: number === undefined ? '' : String(number),
    text: scribe.line(text),
    remarks: remarks.map((remark) => scribe.text(remark)),
  }));
  return [{ type: 'lines', title: scribe.line(title), lines }];
}

export function hashPiece(
  title: Phrase | undefined,
  labelled: readonly { readonly label: Phrase; readonly hash: string }[],
  scribe: Scribe,
): Piece {
  const hashes = labelled.map(({ label, hash }) => ({ label: scribe.line(label), hash: scribe.line(hash) }));
  return { type: 'hashes', title: scribe.line(title), hashes };
}

function forecastPiece({ title, odds, notes }: Forecast, scribe: Scribe): Piece {
  const chances = odds
    ? [phrase('report.odds-ahead', { outcomes: outcomesOf(odds) }), expectedLosses(odds), samplingOf(odds)]
    : [];
  const items = [...chances, ...notes].filter((item) => item !== undefined).map((item) => scribe.text(item));
  return { type: 'list', title: scribe.line(title), items };
}
