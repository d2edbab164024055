/** The gate, which every channel shares: who sent this, and whether it may be obeyed. */

import { moment, phrase } from '../../../base/phrase.ts';
import { HOUR, later } from '../../../files/durations.ts';
import { saysConfirm } from '../../commands/reading/assent.ts';
import { hasCommand } from '../../commands/reading/parse.ts';
import { serve } from '../../commands/serve.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { notice, verdict } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { withLettersMerged } from '../../notify/merging.ts';
import { admit, apply } from './applicants.ts';
import { type Arrival, type Handling, UNPROVEN_JUNK } from './arrival.ts';
import { lacksOnlyToken, weighProof, whatIsLacking } from './proof.ts';
import { turnAway } from './strangers.ts';
import { askToReply, resetUnproven } from './ways-back.ts';

/** Past the hourly limit this many mails are still told so. More would keep a mail loop alive. */
const TOLD_OF_LIMIT = 3;

export function passGate(game: Game, arrival: Arrival): Handling {
  return withLettersMerged(game, () => meet(game, arrival));
}

function meet(game: Game, arrival: Arrival): Handling {
  const { from, passwords, tokens, isJunk, ...contents } = arrival;
  const sender = game.readerAt(from);
  if (!sender) return meetOutsider(game, arrival);

  const proof = weighProof(game, sender, arrival);
  const lack = whatIsLacking(sender, proof);
  if (lack && isJunk && !lacksOnlyToken(sender, proof)) return UNPROVEN_JUNK;
  if (lack && hasCommand(arrival.text, 'reset password')) return resetUnproven(game, sender, arrival);
  if (lack && lacksOnlyToken(sender, proof)) return askToReply(game, sender, arrival, lack);
  if (lack) return turnAway(game.home, arrival, arrival.unreadable ?? lack, game.id);

  game.home.store.bounces.remove(from);
  const message = { ...contents, member: { id: sender.id, address: from }, proof };
  return overLimit(game, sender, arrival) ?? { verdict: serve(game, message) };
}

function meetOutsider(game: Game, arrival: Arrival): Handling {
  const known = game.members.filter((member) => member.address === arrival.from);
  const applicant = known.find((member) => member.role === 'applicant');
  if (applicant && saysConfirm(arrival.text)) {
    const proof = weighProof(game, applicant, arrival);
    if (!whatIsLacking(applicant, proof)) return admit(game, applicant, arrival);
  }
  if (arrival.isJunk) return UNPROVEN_JUNK;
  const application = arrival.text.commands.find(({ word }) => word === 'join' || word === 'observe');
  if (application) return apply(game, arrival, application);
  if (applicant) return turnAway(game.home, arrival, phrase('table.confirm-first'), game.id);
  return turnAway(game.home, arrival, phrase(known.length > 0 ? 'referee.former-member' : 'referee.stranger'), game.id);
}

function overLimit(game: Game, sender: Member, arrival: Arrival): Handling | undefined {
  const { store, config } = game.home;
  const since = later(game.now, -HOUR);
  // Mail that moves a game on can't be a loop, and a quick game against bots may send a lot of it.
  if (store.inbox.count(['answered', 'refused'], since, arrival.from) < config.limits.mailsAnHour) return undefined;
  if (store.inbox.count(['over-limit'], since, arrival.from) >= TOLD_OF_LIMIT)
    return { verdict: 'ignored', note: 'over the hourly limit' };
  const time = moment(later(game.now, HOUR));
  const reason = verdict('bad', 'referee.over-limit', { limit: config.limits.mailsAnHour, time });
  writeTo(game, sender, notice(phrase('referee.subject-refused'), reason), arrival);
  return { verdict: 'over-limit' };
}
