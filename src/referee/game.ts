import { randomBytes } from 'node:crypto';
import { suggest } from '../files/documents.ts';
import { RefusedError } from '../files/errors.ts';
import type { Due, Rules, Seat } from '../kit/contract.ts';
import { chainEntry, type Draft, type EntryOf } from '../ledger/chain.ts';
import type { EntryType } from '../ledger/entries.ts';
import type { GameRow, MemberRow } from '../store/schema.ts';
import type { Office } from './office.ts';
import { type Rulebook, rulebookOf } from './rulebook.ts';
import { type Settings, settingsSchema } from './settings.ts';
import {
  type Member,
  type MemberDetails,
  memberDetailsSchema,
  type State,
  type Status,
  stateSchema,
  statusSchema,
} from './state.ts';
import { nextWake } from './time/alarms.ts';
import type { TurnRecord } from './turns.ts';

/** One game, taken up for the length of one transaction. Change its fields freely: `save` writes what changed. */
export class Game {
  readonly id: string;
  readonly rulebook: Rulebook;
  readonly rules: Rules;
  /** One instant for all that the transaction does. */
  readonly now: string;
  status: Status;
  settings: Settings;
  state: State;
  members: Member[];
  /** When the game was taken up. A trial may seat or unseat the moderator, and that must open no secret. */
  readonly seatsModeratorHeld: readonly Seat[];

  /** The turns that this transaction has unpacked, which each reader's report wants again. */
  readonly turns = new Map<number, TurnRecord>();

  private readonly storedMembers: readonly MemberRow[];
  private storedPosition: unknown;
  private currentPosition: unknown;

  constructor(
    readonly office: Office,
    row: GameRow,
  ) {
    this.id = row.id;
    this.now = office.now();
    this.rulebook = rulebookOf(office.store, row);
    this.rules = this.rulebook.rules;
    this.status = statusSchema.parse(row.status);
    this.settings = settingsSchema.parse(JSON.parse(row.settings));
    this.state = stateSchema.parse(JSON.parse(row.state));
    this.storedMembers = office.store.games.members(row.id);
    this.members = this.storedMembers.map(readMember);
    this.seatsModeratorHeld = [...this.moderatorSeats];
  }

  /** Read only when it is first wanted: press, a reminder or a bounce never needs it. */
  get position(): unknown {
    if (this.currentPosition === undefined) {
      this.storedPosition ??= this.readPosition();
      this.currentPosition = this.storedPosition;
    }
    return this.currentPosition;
  }

  set position(position: unknown) {
    this.currentPosition = position;
  }

  /** The very rules that wrote a position would only give it back equal. Any others validate it. */
  private readPosition(): unknown {
    const { edition } = this.rulebook;
    const stored = this.office.store.games.position(this.id);
    const isOurOwn = edition !== null && stored?.writtenBy === edition;
    return isOurOwn ? stored.position : this.rules.readPosition(stored?.position);
  }

  get gameSecret(): string {
    return this.state.gameSecrets.at(-1) as string;
  }

  get due(): readonly Due[] {
    return this.status === 'finished' ? [] : this.rules.due(this.position);
  }

  get dueSeats(): Seat[] {
    return this.due.map((due) => due.seat);
  }

  /** The due seats that no bot plays, whether or not anyone sits there now. */
  get dueHumanSeats(): Seat[] {
    return this.dueSeats.filter((seat) => !this.state.bots.includes(seat));
  }

  get silentSeats(): Seat[] {
    return this.dueHumanSeats.filter((seat) => !this.state.turn.submissions[seat]);
  }

  get players(): Member[] {
    return this.members.filter((member) => member.role === 'player');
  }

  get moderator(): Member {
    return this.members.find((member) => member.role === 'moderator') as Member;
  }

  /** Everyone who gets the game's mail, one member an address: a moderator who plays reads as a player. */
  get readers(): Member[] {
    const { players, moderator } = this;
    const observers = this.members.filter(
      (member) => member.role === 'observer' && member.address !== moderator.address,
    );
    return [...players, ...(this.moderatorSeats.length > 0 ? [] : [moderator]), ...observers];
  }

  get moderatorSeats(): Seat[] {
    return this.players.find((player) => player.address === this.moderator.address)?.seats ?? [];
  }

  get isModeratorPlaying(): boolean {
    return this.moderatorSeats.length > 0 || this.seatsModeratorHeld.length > 0;
  }

  holderOf(seat: Seat): Member | undefined {
    return this.players.find((player) => player.seats.includes(seat));
  }

  holdersOf(seats: readonly Seat[]): Member[] {
    return this.players.filter((player) => player.seats.some((seat) => seats.includes(seat)));
  }

  addMember(address: string, details: MemberDetails): Member {
    const member = { ...memberDetailsSchema.parse(details), id: randomBytes(8).toString('hex'), address };
    this.members.push(member);
    return member;
  }

  /** Appends to the ledger. */
  record<Type extends EntryType>(draft: Draft<Type>): EntryOf<Type> {
    const entry = chainEntry(this.state.head, this.now, draft);
    this.office.store.history.append(this.id, entry);
    this.state.head = { seq: entry.seq, hash: entry.hash };
    return entry;
  }

  /** Does some work, and undoes all of it, in memory and in the store, if it throws. Member objects are replaced then. */
  attempt<T>(work: () => T): T {
    const { status, currentPosition } = this;
    const before = JSON.stringify({ settings: this.settings, state: this.state, members: this.members });
    try {
      return this.office.store.transaction(work);
    } catch (error) {
      Object.assign(this, JSON.parse(before), { status, currentPosition });
      this.turns.clear();
      throw error;
    }
  }

  save(): void {
    const { games } = this.office.store;
    games.update(this.id, {
      status: this.status,
      wake_at: nextWake(this) ?? null,
      settings: JSON.stringify(this.settings),
      state: JSON.stringify(this.state),
    });
    if (this.currentPosition !== undefined && this.currentPosition !== this.storedPosition) {
      games.savePosition(this.id, this.currentPosition, this.rulebook.edition);
    }
    for (const { id, address, ...details } of this.members) {
      const row = { id, game_id: this.id, address, details: JSON.stringify(details) };
      const stored = this.storedMembers.find((each) => each.id === id);
      if (stored?.details !== row.details || stored.address !== address) games.saveMember(row);
    }
    for (const { id } of this.storedMembers) {
      if (!this.members.some((member) => member.id === id)) games.removeMember(id);
    }
  }
}

export function readMember(row: MemberRow): Member {
  return { ...memberDetailsSchema.parse(JSON.parse(row.details)), id: row.id, address: row.address };
}

function takeUp(office: Office, id: string): Game {
  const row = office.store.games.find(id);
  if (row) return new Game(office, row);
  const ids = office.store.games.ids();
  const hint = ids.length > 0 && ids.length <= 30 ? suggest(id, ids) : '"referee game list" shows those that there are';
  throw new RefusedError(`There is no game "${id}"; ${hint}`);
}

/** Changes a game in one transaction, with all the mail that the change owes. */
export function changeGame<T>(office: Office, id: string, work: (game: Game) => T): T {
  return office.store.transaction(() => {
    const game = takeUp(office, id);
    const result = work(game);
    game.save();
    return result;
  });
}

export function readGame<T>(office: Office, id: string, look: (game: Game) => T): T {
  return office.store.snapshot(() => look(takeUp(office, id)));
}
