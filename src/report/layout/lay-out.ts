/** Decides what a letter says and in which order, once for every format. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import type { Notice, Report } from '../letter.ts';
import { balancePieces } from './balance.ts';
import { blockPieces } from './blocks.ts';
import { callPieces, seatNames, subjectOf } from './call.ts';
import { chroniclePieces, logPieces } from './chronicle.ts';
import { formPieces } from './order-form.ts';
import type { Page, Piece, Section, SectionId } from './page.ts';
import { proofPieces } from './proofs.ts';
import type { Scribe } from './scribe.ts';
import { tablePieces } from './tables.ts';

export function layOutNotice(notice: Notice, scribe: Scribe): Page {
  return {
    language: scribe.reader.language,
    subject: tagged(scribe.reader.game?.id, scribe.line(notice.subject)),
    title: '',
    subtitle: '',
    sections: [{ id: 'notice', title: '', pieces: blockPieces(notice.blocks, scribe) }],
  };
}

export function layOutReport(report: Report, maps: readonly Piece[], scribe: Scribe): Page {
  const section = (id: SectionId, title: Phrase | undefined, pieces: readonly Piece[]): Section => ({
    id,
    title: scribe.line(title),
    pieces,
  });
  const sections = [
    section('call', undefined, callPieces(report, scribe)),
    section('preface', undefined, blockPieces(report.preface, scribe)),
    section('map', phrase('report.map'), maps),
    section('chronicle', phrase('report.chronicle'), chroniclePieces(report.chapters, scribe)),
    section('logs', logsTitle(report), logPieces(report.chapters, scribe)),
    section('balance', phrase('report.balance'), balancePieces(report, scribe)),
    section('standings', phrase('report.standings'), tablePieces(report.standings, scribe)),
    section('dice', phrase('report.dice'), proofPieces(report, scribe)),
    section('form', phrase('report.form'), formPieces(report, scribe)),
  ];
  return {
    language: scribe.reader.language,
    subject: tagged(report.game, scribe.line(subjectOf(report))),
    title: scribe.line(titleOf(report)),
    subtitle:
      report.seats.length > 0 ? scribe.line(phrase('report.addressee', { seats: seatNames(report.seats) })) : '',
    sections: sections.filter(({ pieces }) => pieces.length > 0),
  };
}

function tagged(game: string | undefined, subject: string): string {
  return game === undefined ? subject : `[${game}] ${subject}`;
}

function titleOf({ occasion, chapters }: Report): Phrase {
  if (occasion === 'welcome') return phrase('report.title-welcome');
  if (occasion === 'closing') return phrase('report.title-closing');
  const turns = chapters.map(({ n }) => n).filter((n) => n > 0);
  const [first, last] = [turns[0], turns.at(-1)];
  if (occasion === 'status' || last === undefined) return phrase('report.title-status');
  return first === last ? phrase('report.title-turn', { n: last }) : phrase('report.title-turns', { first, last });
}

function logsTitle({ chapters }: Report): Phrase {
  const hasBattle = chapters.some(({ account }) => account.logs.some((log) => log.isBattle));
  return phrase(hasBattle ? 'report.battle-logs' : 'report.logs');
}
