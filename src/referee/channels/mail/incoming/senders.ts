/** Which member a mail may be from, where its address is another spelling of theirs. The gate still wants proof. */

import { mailboxOf } from '../../../../files/addresses.ts';
import type { Game } from '../../../game/game.ts';
import type { Arrival } from '../../gate/arrival.ts';

/** The sender's address as the game spells it. */
export function spellingIn(game: Game, { from, passwords, tokens }: Arrival): string {
  const mailbox = mailboxOf(from);
  const alike = game.members.filter(({ role, address }) => role !== 'former' && mailboxOf(address) === mailbox);
  // Two members may differ only in a tag, and neither is ever taken for the other.
  if (alike.some(({ address }) => address === from)) return from;
  const byPassword = alike.find(({ password }) => passwords.includes(password));
  const [byToken] = tokens.flatMap(({ memberId }) => alike.filter(({ id }) => id === memberId));
  return (byPassword ?? byToken ?? alike[0])?.address ?? from;
}
