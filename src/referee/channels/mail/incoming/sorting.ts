/** Whether a mail is a person's, and for which game. It goes on to that game's gate. */

import { phrase } from '../../../../base/phrase.ts';
import type { Result } from '../../../../base/result.ts';
import { failure, success } from '../../../../base/result.ts';
import type { ParsedText } from '../../../commands/reading/parse.ts';
import { gamesNamedInText, parseText } from '../../../commands/reading/parse.ts';
import { readMember } from '../../../game/game.ts';
import type { Home } from '../../../game/home.ts';
import { changeGame } from '../../../game/transactions.ts';
import type { Arrival, Handling } from '../../gate/arrival.ts';
import { passGate } from '../../gate/gate.ts';
import { turnAway } from '../../gate/strangers.ts';
import { recordBounce } from '../bounces.ts';
import type { StoredMail } from './stored-mail.ts';

export function sortMail(home: Home, mail: StoredMail): Handling {
  const { content } = mail;
  if (content.is === 'machine') return { verdict: 'ignored', note: content.sign };
  if (content.is === 'bounce') {
    for (const failure of content.failures) recordBounce(home, failure);
    return { verdict: 'ignored', note: 'a bounce' };
  }
  if (mail.from === '') return { verdict: 'ignored', note: 'no single sender' };

  const arrival = arrivalOf(mail);
  if (home.config.dmarc?.require && !mail.dmarcPass) return turnAway(home, arrival, phrase('referee.no-dmarc'));
  const found = findGame(home, mail, arrival.text);
  if (!found.ok) return turnAway(home, arrival, arrival.unreadable ?? found.error);
  return { ...changeGame(home, found.value, (game) => passGate(game, arrival)), game: found.value };
}

function arrivalOf(mail: StoredMail): Arrival {
  const { content, subject, dmarcPass, messageId, hasOtherRecipients, ...claims } = mail;
  const letter = content.is === 'letter' ? content : undefined;
  return {
    ...claims,
    text: parseText(letter?.text ?? ''),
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
  const named = [...new Set([...written, ...tags])].filter((id) => games.exists(id));
  if (named.length > 1) return failure(phrase('referee.two-games'));
  if (named[0]) return success(named[0]);

  const memberships = games.membersAt(mail.from);
  const repliedTo = mail.tokens.flatMap((token) => memberships.find((member) => member.id === token.memberId) ?? []);
  if (repliedTo[0]) return success(repliedTo[0].game_id);

  const own = [...new Set(memberships.filter((row) => readMember(row).role !== 'former').map((row) => row.game_id))];
  const live = own.filter((id) => games.find(id)?.status !== 'finished');
  const namesNone = written.length === 0 && tags.length === 0;
  if (namesNone && live.length === 1) return success(live[0] as string);
  const example = live[0] ?? own[0];
  return failure(example ? phrase('referee.which-game', { games: own, game: example }) : phrase('referee.stranger'));
}
