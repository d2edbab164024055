import { distinct } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { plainAddress } from '../../../files/addresses.ts';
import type { DeliveryFailure } from '../../../mail/post.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import type { Member } from '../../game/member.ts';
import { notice, paragraph, seatNames, signatureOf, verbatim, verdict } from '../../notify/blocks.ts';
import { tellModerator, writeTo } from '../../notify/letters.ts';
import { changeEach } from '../../play/upkeep/stops.ts';

const LONGEST_DIAGNOSTIC = 300;

/**
 * Marks a member's address, and for a hard bounce tells each moderator once, or the other players where there is none.
 * Mail to it goes on all the same, since a bounce is as easy to forge as a From.
 */
export function recordBounce(home: Home, { hard, diagnostic, ...failure }: DeliveryFailure): void {
  const { bounces, games } = home.store;
  const memberships = games
    .membersAt(failure.address)
    .filter((row) => plainAddress(row.address) === plainAddress(failure.address));
  const address = memberships[0]?.address;
  if (address === undefined || bounces.find(address)?.hard) return;
  const cause = diagnostic.slice(0, LONGEST_DIAGNOSTIC);
  bounces.replace({ address, hard: Number(hard), at: home.now(), diagnostic: cause });
  home.log.warn({ address, hard }, 'mail to a member bounced');
  if (!hard) return;

  const gameIds = distinct(memberships.map((member) => member.game_id));
  changeEach(home, gameIds, (game) => {
    const member = game.readerAt(address);
    if (!member || game.status === 'finished' || game.isModerator(address)) return;
    if (game.isUnmoderated) tellOthers(game, member);
    else {
      const news = verdict('bad', 'mod.bounced', { who: signatureOf(member), address });
      tellModerator(game, notice(phrase('mod.subject-bounced'), news, verbatim(cause), paragraph('mod.bounced-cure')));
    }
  });
}

/** They learn neither the address nor the server's words, which may hold it. */
function tellOthers(game: Game, member: Member): void {
  if (member.role !== 'player') return;
  const letter = notice(phrase('mod.subject-bounced'), paragraph('table.bounced', { seats: seatNames(member.seats) }));
  for (const player of game.players) if (player !== member) writeTo(game, player, letter);
}
