/** Puts a backup's games in place of today's. It needs no game's rules: each is restored when it is next taken up. */

import { distinct } from '../../../base/collections.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Store } from '../../../store/store.ts';
import { BLIND_SKIP, isInDoubt, leaveToRestore, reachOf, skipSerials, storedState } from '../../game/behind.ts';
import { GameDamaged, readStored } from '../../game/damage.ts';
import type { Home } from '../../game/home.ts';
import { type Member, readMember } from '../../game/member.ts';
import { isInAuction, type StoredState } from '../../game/state.ts';

/** One game in one database. */
interface Copy {
  readonly status: string;
  readonly state: StoredState;
  readonly members: readonly Member[];
}

export function mergeBackup(home: Home, backup: Store): void {
  const { store } = home;
  const isAhead = store.outbox.lastSerial() >= backup.outbox.lastSerial();
  if (!isAhead) skipSerials(store, backup.outbox.lastSerial());
  store.copyInboxFrom(backup);
  for (const id of backup.games.ids()) {
    const [old, today] = [copyOf(backup, id), todaysCopyOf(store, id)];
    if (today && isAhead && ranOnFrom(today, old)) keepingMembers(home, backup, id, old, today);
    else blindly(home, backup, id, old, today);
  }
}

function copyOf(store: Store, id: string): Copy {
  const members = readStored(id, 'data', () => store.games.members(id).map(readMember));
  return { status: store.games.find(id)?.status ?? '', state: storedState(store, id), members };
}

/** A damaged one is as good as lost, and may be why the backup is wanted. */
function todaysCopyOf(store: Store, id: string): Copy | undefined {
  try {
    return store.games.exists(id) ? copyOf(store, id) : undefined;
  } catch (error) {
    if (error instanceof GameDamaged) return undefined;
    throw error;
  }
}

/** Only such a copy can say who sits at the table today. One that came from a backup itself, unconfirmed, can't. */
function ranOnFrom({ state }: Copy, old: Copy): boolean {
  // Those who have their sides can't sit as they do in a backup from the auction.
  if (isInAuction(old.state) && !isInAuction(state)) return false;
  return !isInDoubt(state) && state.gameSecrets[0] === old.state.gameSecrets[0] && reachOf(state).n >= old.state.n;
}

function blindly({ store, now }: Home, backup: Store, id: string, old: Copy, today: Copy | undefined): void {
  const past = (key: 'n' | 'nextRoll'): number =>
    Math.max(reachOf(old.state)[key] + BLIND_SKIP, today ? reachOf(today.state)[key] : 0);
  store.copyGameFrom(backup, id);
  leaveToRestore(store, id, { ...old.state, restoring: { n: past('n'), nextRoll: past('nextRoll') } }, now());
}

function keepingMembers({ store, now }: Home, backup: Store, id: string, old: Copy, today: Copy): void {
  if (old.status === 'finished' && old.state.head.hash === today.state.head.hash) return;
  const memberRows = store.games.members(id);
  const unwelcomed = today.members
    .filter((member) => !old.members.some((known) => known.id === member.id && known.role === member.role))
    .filter(({ address }) => store.outbox.unsent().some((mail) => mail.game_id === id && mail.recipient === address))
    .map((member) => member.id);

  store.copyGameFrom(backup, id);
  for (const member of old.members) store.games.removeMember(member.id);
  for (const row of memberRows) store.games.saveMember(row);
  if (old.status === 'forming' && today.status !== 'forming') store.games.update(id, { status: 'paused' });

  const { bots, offered, misses } = today.state;
  const { n, nextRoll } = reachOf(today.state);
  const changes = { changedSeats: changedSeats(old, today), unwelcomed };
  const restoring = { n, nextRoll: Math.max(nextRoll, old.state.nextRoll), today: changes };
  leaveToRestore(store, id, { ...old.state, bots, offered, misses, sealed: false, restoring }, now());
}

function changedSeats(old: Copy, today: Copy): Seat[] {
  const [before, now] = [holdersIn(old), holdersIn(today)];
  return distinct([...before.keys(), ...now.keys()]).filter((seat) => before.get(seat) !== now.get(seat));
}

/** By seat, all that a `seating` entry says of whoever holds it. */
function holdersIn({ members, state }: Copy): Map<Seat, string> {
  const moderator = members.find(({ role }) => role === 'moderator');
  const players = members.filter(({ role }) => role === 'player');
  const held = players.flatMap(({ seats, address }) =>
    seats.map((seat) => [seat, `${address} ${address === moderator?.address}`] as const),
  );
  return new Map([...held, ...state.bots.map((seat) => [seat, 'bot'] as const)]);
}
