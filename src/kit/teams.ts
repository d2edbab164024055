import type { Rules, Seat } from './contract.ts';

/** The seats that are not in one team with all of these. */
export function rivalsOf({ seats: all, teams = [] }: Pick<Rules, 'seats' | 'teams'>, seats: readonly Seat[]): Seat[] {
  const friends = teams.find((team) => seats.every((seat) => team.includes(seat))) ?? seats;
  return all.filter((seat) => !friends.includes(seat));
}
