/** Checks a draft as it is written. It is judged as a mail would be, and nothing is kept or sent. */

import { groupBy, isRecord } from '../../../base/collections.ts';
import type { Line } from '../../../base/lines.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Check, CheckedLine } from '../../../browser/protocol/requests.ts';
import type { Seat } from '../../../kit/contract.ts';
import { type Judged, judgeTyped } from '../../../kit/submission/judge.ts';
import type { Forecast } from '../../../kit/views.ts';
import { expectedLosses, outcomesOf, samplingOf } from '../../../report/layout/odds.ts';
import type { Voice } from '../../../wording/voice.ts';
import { meteredRules } from '../../commands/reading/metered-rules.ts';
import type { ParsedText } from '../../commands/reading/parse.ts';
import { PRICE, priceOfOdds } from '../../game/budget.ts';
import type { Game } from '../../game/game.ts';
import { lawfulPart } from '../../notify/board/menus.ts';
import { asWarning, faultsOf } from '../../notify/receipts.ts';

/** The more pressing verdict on a line comes first. */
const VERDICTS = ['refused', 'doubted', 'warned', 'lawful', 'other'] as const;

interface Note {
  readonly line: Line;
  readonly is: CheckedLine['is'];
  readonly says: Phrase;
}

/** The lines above any `seat` line, which are the page's own seat's. */
export function ownLines({ sections: [first] }: ParsedText): readonly Line[] {
  return first?.lines ?? [];
}

export function checkDraft(game: Game, seat: Seat | undefined, parsed: ParsedText, voice: Voice): Check {
  const forReferee = refereesNotes(parsed);
  if (seat === undefined)
    return { lines: linesOf(forReferee, voice), faults: [], warnings: [], ways: [], forecasts: [] };
  const { rules, position } = game;
  const lines = ownLines(parsed);
  const judged = judgeTyped(meteredRules(game), position, seat, lines);
  const lawful = lawfulPart(meteredRules(game), position, seat, lines);
  const view = rules.view(lawful.position, [seat]);
  const ofWhole = faultsOf(lines, judged.refusals).filter(({ line }) => !line);
  return {
    lines: linesOf([...notesOn(game, seat, lines, judged), ...forReferee], voice),
    faults: ofWhole.map(({ reason }) => voice.say(reason)),
    warnings: judged.warnings.filter(({ line }) => line === undefined).map((each) => voice.say(asWarning(each))),
    ways: lawful.turn.flatMap(({ order }) => rules.arrows?.(view, seat, order) ?? []),
    forecasts: forecastsOf(game, seat, lawful).map((forecast) => wordForecast(forecast, voice)),
  };
}

function refereesNotes({ commands, sections: [first, ...others], talk, doubts }: ParsedText): Note[] {
  const ofOtherSeats = others.flatMap(({ seat, lines, salts }) => [
    ...(seat?.line ? [seat.line] : []),
    ...lines,
    ...salts,
  ]);
  const later = [...commands.map(({ line }) => line), ...(first?.salts ?? []), ...ofOtherSeats];
  return [
    ...later.map((line): Note => ({ line, is: 'other', says: phrase('web.board-command') })),
    ...talk.map((line): Note => ({ line, is: 'other', says: phrase('web.board-talk') })),
    ...doubts.map(({ line, reason }): Note => ({ line, is: 'doubted', says: reason })),
  ];
}

function notesOn({ rules, position }: Game, seat: Seat, lines: readonly Line[], judged: Judged): Note[] {
  const typed = new Map(lines.map((line) => [line.number, line]));
  const note = (number: number | undefined, is: Note['is'], says: Phrase): Note[] => {
    const line = number === undefined ? undefined : typed.get(number);
    return line ? [{ line, is, says }] : [];
  };
  const orders = [...judged.turn, ...judged.standing];
  const refusals = faultsOf(lines, judged.refusals).flatMap(({ line, reason }) =>
    note(line?.number, 'refused', reason),
  );
  const standing = orders.filter(({ number }) => !refusals.some(({ line }) => line.number === number));
  return [
    ...refusals,
    ...standing.flatMap(({ number, order }) => note(number, 'lawful', rules.restate(order, position, seat))),
    ...judged.warnings.flatMap((warning) => note(warning.line, 'warned', asWarning(warning))),
    ...judged.doubts.flatMap(({ number, reason }) => note(number, 'doubted', reason)),
    ...judged.chat.flatMap(({ number }) => note(number, 'other', phrase('web.board-talk'))),
  ];
}

function linesOf(notes: readonly Note[], voice: Voice): CheckedLine[] {
  const lines = [...groupBy(notes, ({ line }) => line.number).values()].map((own) => ({
    number: own[0].line.number,
    text: own[0].line.text,
    is: VERDICTS.find((verdict) => own.some(({ is }) => is === verdict)) ?? 'other',
    notes: own.map(({ says }) => voice.say(says)),
  }));
  return lines.sort((a, b) => a.number - b.number);
}

function forecastsOf({ rules, budget }: Game, seat: Seat, { position, turn, refusals }: Judged): readonly Forecast[] {
  const isAsked = rules.due(position).some((due) => due.seat === seat && due.question);
  if ((turn.length === 0 && !isAsked) || !budget.allows(PRICE.forecast)) return [];
  let forecasts: readonly Forecast[] = [];
  try {
    forecasts =
      turn.length > 0
        ? rules.forecast(position, seat, turn)
        : (rules.prospects?.(rules.view(position, [seat]), seat) ?? []);
  } catch (error) {
    // Every line stands, but the turn is not yet whole, and rules need forecast only whole turns.
    if (refusals.length === 0) throw error;
  }
  const price = forecasts.reduce((sum, { odds }) => sum + priceOfOdds(odds), 0);
  budget.charge(Math.min(price, PRICE.forecast));
  return forecasts;
}

function wordForecast({ title, odds, notes }: Forecast, voice: Voice): Check['forecasts'][number] {
  const chances = odds
    ? [phrase('report.odds-ahead', { outcomes: outcomesOf(odds) }), expectedLosses(odds), samplingOf(odds)]
    : [];
  return {
    title: voice.say(title),
    notes: [...chances, ...notes].flatMap((note) => (note ? voice.say(note) : [])),
    place: placeIn(title),
    win: odds && voice.say(outcomesOf(odds)[0]?.values?.chance),
  };
}

/** The first place that a phrase names, at any depth. */
function placeIn(value: unknown): string | undefined {
  if (isRecord(value) && value.kind === 'place' && typeof value.id === 'string') return value.id;
  const inner = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return inner.map(placeIn).find((place) => place !== undefined);
}
