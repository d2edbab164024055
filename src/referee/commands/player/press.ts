/** Letters between the players, carried so that nobody learns an address. */

import { named, type Phrase, phrase } from '../../../base/phrase.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireModerator } from '../../game/guards.ts';
import type { Member } from '../../game/member.ts';
import { findSeat, findSeatsInList, mayNameSeat } from '../../game/names.ts';
import { notice, paragraph, seatNames, signatureOf, verbatim } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { type Command, proseOf } from '../reading/parse.ts';
import type { Request } from '../request.ts';

const EVERYONE = /^(all|everyone|everybody|всем|все|모두|전체)$/i;
const MODERATOR = /^(moderator|mod|gm|ведущему|ведущий|гм|진행자)(에게)?$/i;
const ANONYMOUS = /(?:^| )(?:anonymous(?:ly)?|анонимно|익명)(?= |$)/i;

interface Destination {
  readonly readers: readonly Member[];
  readonly name: Phrase;
  /** As the ledger has it. */
  readonly ids: readonly string[];
  readonly kind: 'everyone' | 'moderator' | 'seats';
}

/** `press [anonymously] [to] WHOM [as SEAT][: first line]`, then the text up to `end`. */
export function press(request: Request, command: Command): void {
  const { game, sender } = request;
  const { isUnmoderated } = game;
  const { whom, asSeat, isAnonymous, inline } = partsOf(command.argument);
  if (whom === '') refuse('table.how-to-press', { isUnmoderated });
  const destination = destinationOf(game, whom);
  const text = proseOf(inline, command.text);
  if (text === '') refuse('table.how-to-press', { isUnmoderated });
  requireAllowed(request, destination, isAnonymous);

  const seat = asSeat === undefined ? undefined : findSeat(game.rules, asSeat);
  if (seat !== undefined && !sender.seats.includes(seat))
    refuse('referee.not-your-seat', { seat: named('seat', seat) });
  const author = seat === undefined ? sender : { ...sender, seats: [seat] };
  carry(request, isAnonymous ? undefined : author, destination, text);
}

function partsOf(argument: string): { whom: string; asSeat?: string; isAnonymous: boolean; inline: string } {
  const [head = '', ...inline] = argument.split(':');
  const [whom = '', asSeat] = head
    .replace(ANONYMOUS, '')
    .trim()
    .replace(/^(to|для) /i, '')
    .split(/ (?:as|от) /i);
  return { whom, asSeat, isAnonymous: ANONYMOUS.test(head), inline: inline.join(':') };
}

/** Whether what follows `press` names someone to write to, even with a slip. */
export function mayNameRecipient({ rules }: Game, argument: string): boolean {
  const { whom } = partsOf(argument);
  return EVERYONE.test(whom) || MODERATOR.test(whom) || argument === '' || mayNameSeat(rules, whom);
}

/** `gm: TEXT`, one line among the orders, for what the referee doesn't rule on. */
export function noteToModerator(request: Request, { argument }: Command): void {
  carry(request, request.sender, destinationOf(request.game, 'moderator'), argument);
}

function destinationOf(game: Game, whom: string): Destination {
  if (EVERYONE.test(whom))
    return { kind: 'everyone', readers: game.readers, name: phrase('table.to-everyone'), ids: ['all'] };
  if (MODERATOR.test(whom)) {
    requireModerator(game);
    const readers = game.readers.filter((reader) => game.isModerator(reader.address));
    return { kind: 'moderator', readers, name: phrase('table.to-moderator'), ids: ['moderator'] };
  }
  const seats = findSeatsInList(game.rules, whom);
  const readers = game.holdersOf(seats);
  if (readers.length === 0) refuse('table.nobody-there', { seats: seatNames(seats) });
  return { kind: 'seats', readers, name: phrase('table.to-seats', { seats: seatNames(seats) }), ids: seats };
}

function requireAllowed({ game, sender }: Request, { kind }: Destination, isAnonymous: boolean): void {
  const { isUnmoderated } = game;
  const { press: policy } = game.settings;
  if (isAnonymous && (policy !== 'anonymous' || sender.role !== 'player')) refuse('table.no-anonymous-press');
  if (kind === 'moderator' || sender.role === 'moderator') return;
  if (sender.role === 'observer') refuse('table.observers-keep-quiet', { isUnmoderated });
  if (policy === 'none' || (policy === 'public' && kind !== 'everyone'))
    refuse(`table.press-${policy}`, { isUnmoderated });
}

/** With no `author` the letter is anonymous, in the ledger too. */
function carry(request: Request, author: Member | undefined, to: Destination, text: string): void {
  const { game, sender, answer, isTrial } = request;
  const from = author ? signatureOf(author) : phrase('table.signed-nobody');
  const signers = author && (author.seats.length > 0 ? author.seats : [author.role]);
  const message = { from: signers ?? null, to: to.ids, text };
  const opens = to.kind === 'everyone' ? 'now' : 'never';
  game.record({ type: 'press', fields: {}, parts: { message: { value: message, opens } } });

  const replyTo = author?.role === 'observer' ? undefined : (signers?.[0] ?? 'all');
  const how = replyTo === undefined ? [] : [paragraph('table.how-to-answer-press', { whom: replyTo })];
  const opening = paragraph('table.press-from', { from, to: to.name });
  const letter = notice(phrase('table.subject-press', { from }), opening, verbatim(text), ...how);
  for (const reader of to.readers) {
    if (reader.id !== sender.id) writeTo(game, reader, { ...letter, isAnonymous: !author });
  }
  answer.say(paragraph(isTrial ? 'table.would-press' : 'table.press-sent', { from, to: to.name }), verbatim(text));
}
