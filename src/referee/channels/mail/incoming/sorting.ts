/** Whether a mail is a person's, and for which game. It goes on to that game's gate. */

import { distinct } from '../../../../base/collections.ts';
import { type Phrase, phrase } from '../../../../base/phrase.ts';
import { failure, type Result, success } from '../../../../base/result.ts';
import { mailboxOf } from '../../../../files/addresses.ts';
import { between, DAY } from '../../../../files/durations.ts';
import { gamesNamedInText, type ParsedText, parseText, quotedLines } from '../../../commands/reading/parse.ts';
import type { Game } from '../../../game/game.ts';
import type { Home } from '../../../game/home.ts';
import { readMember } from '../../../game/member.ts';
import { changeGame } from '../../../play/upkeep/change-game.ts';
import { type Arrival, type Handling, IN_JUNK, UNPROVEN_JUNK } from '../../gate/arrival.ts';
import { passGate } from '../../gate/gate.ts';
import { turnAway } from '../../gate/strangers.ts';
import { recordBounce } from '../bounces.ts';
import { takeBack } from '../outgoing/returns.ts';
import type { StoredMail } from './stored-mail.ts';

/** A junk folder that is read for the first time holds weeks of mail, whose senders have long since moved on. */
const OLD_JUNK = DAY;

export function sortMail(home: Home, mail: StoredMail): Handling {
  const { content } = mail;
  if (content.is === 'machine') return { verdict: 'ignored', note: `no person wrote it: ${content.sign}` };
  if (content.is === 'bounce') return noteBounce(home, content, mail);
  if (mail.from === '') return { verdict: 'ignored', note: 'no single sender' };

  const arrival = arrivalOf(mail);
  const refuse = (reason: Phrase): Handling => (mail.isJunk ? UNPROVEN_JUNK : turnAway(home, arrival, reason));
  if (mail.isForged) {
    // A member may have sent it after all, through a forwarder.
    const isMember = home.store.games.membersAt(mail.from).length > 0;
    return isMember ? refuse(phrase('referee.forged')) : { verdict: 'ignored', note: 'DMARC shows it to be forged' };
  }
  if (home.config.dmarc?.require && !mail.dmarcPass) return refuse(phrase('referee.no-dmarc'));
  const found = findGame(home, mail, arrival.text);
  if (!found.ok) return refuse(arrival.unreadable ?? found.error);
  return { ...changeGame(home, found.value, (game) => bringToGate(game, arrival)), game: found.value };
}

function bringToGate(game: Game, arrival: Arrival): Handling {
  if (arrival.isJunk && isOld(game, arrival))
    return { verdict: 'ignored', note: `${IN_JUNK} came long before this turn` };
  return passGate(game, { ...arrival, from: spellingIn(game, arrival) });
}

/** The sender's address as the game spells it. The gate still wants proof. */
function spellingIn(game: Game, { from, passwords, tokens }: Arrival): string {
  const mailbox = mailboxOf(from);
  const alike = game.members.filter(({ role, address }) => role !== 'former' && mailboxOf(address) === mailbox);
  // Two members may differ only in a tag, and neither is ever taken for the other.
  if (alike.some(({ address }) => address === from)) return from;
  const byPassword = alike.find(({ password }) => passwords.includes(password));
  const [byToken] = tokens.flatMap(({ memberId }) => alike.filter(({ id }) => id === memberId));
  return (byPassword ?? byToken ?? alike[0])?.address ?? from;
}

function isOld({ state }: Game, { receivedAt, tokens }: Arrival): boolean {
  const { calledAt } = state.turn;
  if (!receivedAt || !calledAt || tokens.some(({ n }) => n === state.n)) return false;
  return between(receivedAt, calledAt) > OLD_JUNK;
}

function noteBounce(home: Home, bounce: Extract<StoredMail['content'], { is: 'bounce' }>, mail: StoredMail): Handling {
  const { failures, returned } = bounce;
  for (const failure of failures) recordBounce(home, failure);
  const [failure] = failures;
  if (returned && takeBack(home, returned, mail.receivedAt) > 0) {
    return { verdict: 'ignored', note: `a bounce, whose mail is back in the outbox: ${returned.diagnostic}` };
  }
  return { verdict: 'ignored', note: `a bounce: ${(failure ?? returned)?.diagnostic}` };
}

function arrivalOf(mail: StoredMail): Arrival {
  const { content, subject, dmarcPass, isForged, messageId, hasOtherRecipients, ...claims } = mail;
  const letter = content.is === 'letter' ? content : undefined;
  return {
    ...claims,
    text: parseText(letter?.text ?? '', { suspects: quotedLines(letter?.mayBeQuoted) }),
    mayBeQuoted: letter?.mayBeQuoted,
    replyTo: messageId,
    unreadable: content.is === 'unreadable' ? content.reason : undefined,
    hadQuote: letter?.hadQuote,
    unreadFiles: letter?.unreadFiles,
    isShared: hasOtherRecipients,
  };
}

function findGame(home: Home, mail: StoredMail, parsed: ParsedText): Result<string> {
  const { games } = home.store;
  const tags = [...mail.subject.matchAll(/\[\s*([\w-]+)\s*\]/g)].map(([, id = '']) => id.toLowerCase());
  const written = gamesNamedInText(parsed);
  const named = distinct([...written, ...tags]).filter((id) => games.exists(id));
  if (named.length > 1) return failure(phrase('referee.two-games'));
  if (named[0]) return success(named[0]);

  const memberships = games.membersAt(mail.from);
  const repliedTo = mail.tokens.flatMap((token) => memberships.find((member) => member.id === token.memberId) ?? []);
  if (repliedTo[0]) return success(repliedTo[0].game_id);

  const own = distinct(memberships.filter((row) => readMember(row).role !== 'former').map((row) => row.game_id));
  const live = own.filter((id) => games.find(id)?.status !== 'finished');
  const namesNone = written.length === 0 && tags.length === 0;
  if (namesNone && live.length === 1) return success(live[0] as string);
  const example = live[0] ?? own[0];
  return failure(example ? phrase('referee.which-game', { games: own, game: example }) : phrase('referee.stranger'));
}
