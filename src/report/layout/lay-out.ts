/** Decides what a letter says and in which order, once for every format. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Notice, Report } from '../letter.ts';
import { balancePieces } from './balance.ts';
import { blockPieces } from './blocks.ts';
import { callPieces, seatNames, subjectOf } from './call.ts';
import { chroniclePieces, logPieces } from './chronicle.ts';
import { formPieces } from './order-form.ts';
import type { Page, Piece, SectionId } from './page.ts';
import { proofPieces } from './proofs.ts';
import { forcePieces } from './stacks.ts';
import { tablePieces } from './tables.ts';
import type { Wording } from './wording.ts';

export function layOutNotice(notice: Notice, wording: Wording, maps: readonly Piece[] = []): Page {
  return {
    language: wording.reader.language,
    subject: tagged(wording.reader.game?.id, wording.line(notice.subject)),
    title: '',
    subtitle: '',
    sections: [{ id: 'notice', title: '', pieces: [...blockPieces(notice.blocks, wording), ...maps] }],
  };
}

export function layOutReport(report: Report, maps: readonly Piece[], wording: Wording): Page {
  const parts: readonly (readonly [SectionId, Phrase | undefined, readonly Piece[]])[] = [
    ['notice', undefined, blockPieces(report.answer?.blocks ?? [], wording)],
    ['call', undefined, [...callPieces(report, wording), ...prospectPieces(report, wording)]],
    ['preface', undefined, blockPieces(report.preface, wording)],
    ['map', phrase('report.map'), maps],
    ['chronicle', phrase('report.chronicle'), chroniclePieces(report, wording)],
    ['logs', logsTitle(report), logPieces(report.chapters, wording)],
    ['forces', phrase('survey.title'), forcePieces(report, wording)],
    ['balance', phrase('report.balance'), balancePieces(report, wording)],
    ['standings', phrase('report.standings'), tablePieces(report.standings, wording)],
    ['dice', phrase('report.dice'), proofPieces(report, wording)],
    ['form', phrase('report.form'), formPieces(report, wording)],
  ];
  const sections = parts.map(([id, title, pieces]) => ({ id, title: wording.line(title), pieces }));
  return {
    language: wording.reader.language,
    subject: tagged(report.game, wording.line(subjectOf(report))),
    title: wording.line(titleOf(report)),
    subtitle:
      report.seats.length > 0 ? wording.line(phrase('report.addressee', { seats: seatNames(report.seats) })) : '',
    sections: sections.filter(({ pieces }) => pieces.length > 0),
  };
}

function prospectPieces({ call }: Report, wording: Wording): Piece[] {
  return blockPieces([{ type: 'forecasts', forecasts: call?.prospects ?? [] }], wording);
}

function tagged(game: string | undefined, subject: string): string {
  return game === undefined ? subject : `[${game}] ${subject}`;
}

function titleOf({ occasion, chapters }: Report): Phrase {
  if (occasion === 'welcome') return phrase('report.title-welcome');
  if (occasion === 'closing') return phrase('report.title-closing');
  const turns = chapters.map(({ n }) => n).filter((n) => n > 0);
  const [first, last] = [turns[0], turns.at(-1)];
  if (occasion === 'status' || first === undefined || last === undefined) return phrase('report.title-status');
  return first === last ? phrase('report.title-turn', { n: last }) : phrase('report.title-turns', { first, last });
}

function logsTitle({ chapters }: Report): Phrase {
  const hasBattle = chapters.some(({ account }) => account.logs.some((log) => log.isBattle));
  return phrase(hasBattle ? 'report.battle-logs' : 'report.logs');
}
