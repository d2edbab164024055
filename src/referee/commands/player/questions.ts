/** What a member can ask, changing nothing. */

import { distinct } from '../../../base/collections.ts';
import { type Phrase, phrase } from '../../../base/phrase.ts';
import { AUDIT_FORMATS, type AuditFormat, formatAudit } from '../../../report/audit/format.ts';
import type { Block } from '../../../report/letter.ts';
import { auditOf } from '../../game/audit.ts';
import { PRICE, priceOfAudit } from '../../game/budget.ts';
import { refuse, requireReleased, requireStarted } from '../../game/guards.ts';
import { findSeat } from '../../game/names.ts';
import { lastTurn, requireStandingTurn } from '../../game/turns.ts';
import { hashes, heading, paragraph, seatNames } from '../../notify/blocks.ts';
import { readerOf, voiceOf } from '../../notify/readers.ts';
import { MOD_VERBS } from '../reading/moderator-words.ts';
import type { Command } from '../reading/parse.ts';
import { mayAnswer, type Request } from '../request.ts';

export function status(request: Request, command: Command): void {
  const { game, answer } = request;
  if (game.status === 'forming') answer.say(paragraph('table.forming', { seats: seatNames(game.state.offered) }));
  else if (game.life.isInReview) answer.say(paragraph('referee.in-review'));
  else if (!answer.hasStatus && mayReport(request, command, 0)) {
    answer.hasStatus = true;
    answer.reportTurns ??= [];
  }
}

/** An answer is one report, so its maps are paid for once. */
function mayReport(request: Request, command: Command, price: number): boolean {
  const { budget, home } = request.game;
  const maps = home.config.maps ? PRICE.maps : 0;
  if (!mayAnswer(request, command, price + budget.owed('maps', maps))) return false;
  budget.chargeOnce('maps', maps);
  budget.charge(price);
  return true;
}

export function report(request: Request, command: Command): void {
  const { game, answer } = request;
  requireStarted(game);
  requireReleased(game);
  const digits = command.argument.replace(/\D/g, '');
  const n = digits === '' ? lastTurn(game) : Number(digits);
  if (n !== undefined) requireStandingTurn(game, n);
  if (!mayReport(request, command, PRICE.chapter)) return;
  answer.reportTurns = distinct([answer.reportTurns ?? [], n ?? []].flat()).sort((a, b) => a - b);
}

const HELP_TOPICS = [
  'help.check',
  'help.status',
  'help.show',
  'help.map',
  'help.board',
  'help.wait',
  'help.seat',
  'help.press',
  'help.odds',
  'help.odds-at',
  'help.extend',
  'help.away',
  'help.dispute',
  'help.suggest',
  'help.audit',
  'help.roll',
  'help.settings',
  'results.help',
  'help.password',
  'help.leaving',
] as const;
const MODERATOR_HELP = MOD_VERBS.map((verb) => phrase(`help.mod-${verb}`));

export function help({ game, sender, answer }: Request): void {
  const isModerator = game.isModerator(sender.address);
  const { isUnmoderated } = game;
  const list = (items: readonly Phrase[]): Block => ({ type: 'list', items });
  answer.say(paragraph('help.intro', { game: game.id }));
  answer.say(heading('help.orders'), list(game.rules.orderHelp()));
  const lacking = [!game.rules.oddsAt && 'help.odds-at', isUnmoderated && 'help.dispute'];
  const topics = HELP_TOPICS.filter((topic) => !lacking.includes(topic));
  answer.say(heading('help.commands'), list(topics.map((topic) => phrase(topic, { isUnmoderated }))));
  if (isModerator) answer.say(heading('help.moderator'), paragraph('help.moderator-intro'), list(MODERATOR_HELP));
}

const CONTENT_TYPES = { json: 'application/json', csv: 'text/csv', html: 'text/html' };

/** `audit [json|csv|html] [turn N] [nation NAME] [kind KIND]`. With no format, the record and the page that checks it. */
export function audit(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  requireReleased(game);
  const [formatWords = '', ...filterWords] = command.argument
    .toLowerCase()
    .split(/(?:^| )(turn|ход|턴|nation|держава|국가|kind|вид|종류) /);
  const asked = formatWords.split(/[ ,]+/).filter(Boolean);
  const formats = AUDIT_FORMATS.filter((format) => (asked.length > 0 ? asked.includes(format) : format !== 'csv'));
  const valueAfter = (keyword: RegExp): string | undefined => {
    const index = filterWords.findIndex((word, place) => place % 2 === 0 && keyword.test(word));
    return index < 0 ? undefined : filterWords[index + 1];
  };
  const [turn, nation, kind] = [/turn|ход|턴/, /nation|держава|국가/, /kind|вид|종류/].map(valueAfter);
  if (formats.length < asked.length || (turn !== undefined && !/^\d+$/.test(turn))) refuse('referee.how-to-audit');

  const fileOf = (format: AuditFormat): string => `${game.id}-audit.${format}`;
  if (answer.enclosures.some(({ filename }) => formats.map(fileOf).includes(filename))) refuse('referee.how-to-audit');

  const isRoller = nation !== undefined && Object.hasOwn(game.state.luck, nation);
  const filter = {
    turn: turn === undefined ? undefined : Number(turn),
    nation: nation && !isRoller ? findSeat(game.rules, nation) : nation,
    kind,
  };
  const price = priceOfAudit(game.state.head.seq, formats.length);
  if (!mayAnswer(request, command, price)) return;
  game.budget.charge(price);
  const voice = voiceOf(readerOf(game.home, game.id, sender));
  const record = auditOf(game);
  for (const format of formats) {
    const text = formatAudit(record, format, { ...filter, voice });
    answer.enclosures.push({ filename: fileOf(format), contentType: CONTENT_TYPES[format], text });
  }
  answer.say(paragraph('referee.audit-enclosed', { game: game.id }), hashes(['referee.head', game.state.head.hash]));
}
