/** An objection to a turn, and all that the moderator needs to rule on it. */

import { phrase } from '../../../base/phrase.ts';
import { refuse, requireModerator, requireReleased } from '../../game/guards.ts';
import { lexiconOf } from '../../game/names.ts';
import type { TurnRecord } from '../../game/turn-record.ts';
import { lastTurn, readTurn, startOf, turnStands } from '../../game/turns.ts';
import { notice, paragraph, signatureOf, verbatim, verdict } from '../../notify/blocks.ts';
import { announce, tellModerator } from '../../notify/letters.ts';
import { caseFileOf, evidenceFor, objectionOf, whyNoCaseFile } from '../moderator/dossier.ts';
import { type Command, proseOf } from '../reading/parse.ts';
import { type Request, requireSeat } from '../request.ts';

const TARGET = /^(?:(?:turn|ход|턴) ?)?(\d{1,9})(?:,? (?:(?:battle|бой|전투) ?(\d+)|(?:in |at |в )?(.+)))?$/i;

/** `dispute [turn] N [battle K | PLACE]: objection`, which may run on up to `end`. */
export function dispute(request: Request, command: Command): void {
  const { game, sender, answer, isTrial } = request;
  requireSeat(request);
  requireModerator(game);
  requireReleased(game);
  const [head = '', ...inline] = command.argument.split(':');
  const [, turnNumber, battle, placeName] = TARGET.exec(head.trim()) ?? [];
  const objection = proseOf(inline.join(':'), command.text);
  if (!turnNumber || objection === '') refuse('table.how-to-dispute', { n: lastTurn(game) ?? 1 });
  const n = Number(turnNumber);
  if (n === startOf(game) || !turnStands(game, n)) refuse('referee.no-such-turn', { n, last: lastTurn(game) ?? 0 });

  const turn = readTurn(game, n);
  const place = placeOf(request, turn, battle, placeName);
  const { state } = game;
  state.disputeCount += 1;
  const number = state.disputeCount;
  const filed = { number, n, seats: sender.seats, objection, place };
  state.openDisputes.push(filed);
  game.record({
    type: 'dispute',
    fields: { number, n, seats: sender.seats },
    parts: { objection: { value: { text: objection }, opens: 'later' } },
  });

  const subject = phrase('table.subject-dispute', { number, n });
  const filing = { who: signatureOf(sender), number, n };
  const file = caseFileOf(game, filed);
  const howToRule = paragraph('mod.how-to-rule', { number });
  const fileNote = file
    ? paragraph('mod.case-file', { filename: file.filename })
    : paragraph(whyNoCaseFile(game, filed));
  const letter = notice(subject, ...objectionOf(filed), howToRule, ...evidenceFor(game, filed), fileNote);
  tellModerator(game, { ...letter, enclosures: file ? [file] : [] });
  // The place may be one that the fog hides from the others.
  announce(game, notice(subject, verdict('plain', 'table.dispute-filed', filing)), sender, game.moderator);
  answer.say(paragraph(isTrial ? 'table.would-dispute' : 'table.dispute-sent', { number, n }), verbatim(objection));
}

function placeOf({ game, sender }: Request, turn: TurnRecord, battle?: string, name?: string): string | undefined {
  if (name !== undefined)
    return lexiconOf(game.rules, 'place').find(name) ?? refuse('table.how-to-dispute', { n: turn.n });
  if (battle === undefined) return undefined;
  const battles = game.rules.account(turn.before, turn, sender.seats).logs.filter((log) => log.isBattle);
  return (battles[Number(battle) - 1] ?? refuse('table.no-such-battle', { n: turn.n, count: battles.length })).place;
}
