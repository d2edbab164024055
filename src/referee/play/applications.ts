/** An address counts only once it has answered a letter of ours. Until then it is an applicant. */

import { DAY, later } from '../../files/durations.ts';
import type { Game } from '../game/game.ts';
import type { Member, MemberDetails } from '../game/member.ts';

const APPLICATION_LASTS = 14 * DAY;

export function hasLapsed(game: Game, applicant: Member): boolean {
  return (applicant.appliedAt ?? '') < later(game.now, -APPLICATION_LASTS);
}

export function addApplicant(game: Game, address: string, details: Omit<MemberDetails, 'role'>): Member {
  const isSuperseded = (other: Member): boolean =>
    other.address === address ||
    hasLapsed(game, other) ||
    (other.replaces !== undefined && other.replaces === details.replaces);
  game.members = game.members.filter((other) => other.role !== 'applicant' || !isSuperseded(other));
  return game.addMember(address, { ...details, role: 'applicant', appliedAt: game.now });
}
