/** Writing to people. A letter joins the outbox in the transaction that owes it. */

import type { Letter, Notice } from '../../report/letter.ts';
import { PRICE, priceOfLetter } from '../game/budget.ts';
import type { Game } from '../game/game.ts';
import type { Home } from '../game/home.ts';
import { type Member, readMember } from '../game/member.ts';
import { sealEnvelope } from './envelope.ts';
import { newLetterId } from './letter-ids.ts';

export interface Answering {
  /** What the channel calls the message that is answered, if it has a name. */
  readonly replyTo?: string | undefined;
}

type Addressee = Pick<Member, 'address' | 'language' | 'timezone'>;

interface Posting {
  readonly id: string;
  readonly gameId?: string;
  readonly answering?: Answering;
}

/** Writes to a member, with a token for this turn. Gives the letter's id. */
export function writeTo(game: Game, member: Member, letter: Letter, answering?: Answering): string {
  payFor(game, member, letter);
  const id = newLetterId(game.home, { member, n: game.state.n });
  enqueue(game.home, member, letter, { gameId: game.id, id, answering });
  return id;
}

/** Answers someone who has not proved who they are, so with no token. */
export function writeToStranger(home: Home, to: Addressee, letter: Notice, answering: Answering, game?: string): void {
  enqueue(home, to, letter, { gameId: game, id: newLetterId(home), answering });
}

/** Writes to every reader but those who get a letter of their own about it. */
export function announce(game: Game, letter: Notice, ...except: readonly (Member | undefined)[]): void {
  for (const reader of game.readers) {
    if (!except.some((member) => member?.address === reader.address)) writeTo(game, reader, letter);
  }
}

export function tellModerator(game: Game, letter: Notice): void {
  const { moderator } = game;
  if (moderator) writeTo(game, game.readerAt(moderator.address) ?? moderator, letter);
}

/** Tells a game's moderator without opening the game or loading its rules, which may be the very fault. */
export function tellOfFault(home: Home, gameId: string, letter: Notice): void {
  const members = home.store.games.members(gameId).map(readMember);
  const moderator = members.find(({ role }) => role === 'moderator');
  if (moderator) writeToStranger(home, moderator, letter, {});
}

/** As `tellOfFault`, of a fault that holds the game up. Where there is no moderator, the players must hear of it. */
export function tellOfStop(home: Home, gameId: string, letter: Notice): void {
  const members = home.store.games.members(gameId).map(readMember);
  const role = members.some((member) => member.role === 'moderator') ? 'moderator' : 'player';
  for (const member of members.filter((each) => each.role === role)) writeToStranger(home, member, letter, {});
}

function payFor({ budget, members, home }: Game, { address }: Member, letter: Letter): void {
  budget.noteLetterTo(address);
  budget.charge(priceOfLetter(letter, members.length));
  if (letter.kind === 'notice') budget.requireKept();
  else if (home.config.maps) budget.chargeOnce('maps', PRICE.maps);
}

function enqueue(home: Home, to: Addressee, letter: Letter, { gameId, id, answering }: Posting): void {
  const { address: recipient, language, timezone } = to;
  const call = letter.kind === 'report' && letter.occasion !== 'status' ? letter.call : undefined;
  const calls_for = call && call.yours.length > 0 ? call.n : null;
  const row = { game_id: gameId ?? null, recipient, is_answer: answering ? 1 : 0, calls_for, queued_at: home.now() };
  const envelope = { messageId: id, inReplyTo: answering?.replyTo, language, timezone, letter };
  home.store.outbox.add(row, sealEnvelope(home.keyring, envelope));
}
