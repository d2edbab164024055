import type { Due, Rules, Seat } from '../../kit/contract.ts';
import { chainEntry, type EntryOf, type NewEntry } from '../../ledger/chain.ts';
import type { EntryType } from '../../ledger/entries.ts';
import type { GameRow, MemberRow } from '../../store/schema.ts';
import { Budget } from './budget.ts';
import { readStored } from './damage.ts';
import type { Home } from './home.ts';
import { LifeCycle } from './life-cycle.ts';
import { type Member, type MemberDetails, newMember, readMember } from './member.ts';
import { type Rulebook, rulebookOf } from './rulebook.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { isInAuction, type State, type Status, type StoredState, stateSchema, statusSchema } from './state.ts';
import type { TurnRecord } from './turn-record.ts';

/** One game, taken up for the length of one transaction. `save` writes what changed. */
export class Game {
  readonly id: string;
  /** One instant for all that the transaction does. */
  readonly now: string;
  readonly life: LifeCycle;
  settings: Settings;
  members: Member[];
  /** Of the message that is being carried out. Undoing a go gives nothing back. */
  budget = new Budget();
  /** When the game was taken up. A trial may seat or unseat the moderator, and that must open no secret. */
  readonly seatsModeratorHeld: readonly Seat[];

  /** The turns that this transaction has unpacked, which each reader's report wants again. */
  readonly turns = new Map<number, TurnRecord>();

  private currentRulebook: Rulebook;
  private readonly stored: { status: Status; state: StoredState };
  private readonly storedMembers: readonly MemberRow[];
  private storedPosition: unknown;
  private currentPosition: unknown;

  constructor(
    readonly home: Home,
    row: GameRow,
  ) {
    this.id = row.id;
    this.now = home.now();
    this.currentRulebook = rulebookOf(home.store, row);
    this.stored = { status: statusSchema.parse(row.status), state: stateSchema.parse(JSON.parse(row.state)) };
    this.life = new LifeCycle(this.stored);
    this.settings = settingsSchema.parse(JSON.parse(row.settings));
    this.storedMembers = home.store.games.members(row.id);
    this.members = this.storedMembers.map(readMember);
    this.seatsModeratorHeld = [...this.moderatorSeats];
  }

  get rulebook(): Rulebook {
    return this.currentRulebook;
  }

  get rules(): Rules {
    return this.currentRulebook.rules;
  }

  get isInAuction(): boolean {
    return isInAuction(this.state);
  }

  /** The game's own rules take over, under these options. The turn that is open is to be their start. */
  leaveAuction(options: Rulebook['options']): void {
    const { state, home } = this;
    state.auction &&= { ...state.auction, start: state.n };
    home.store.games.update(this.id, { options: JSON.stringify(options), state: JSON.stringify(state) });
    this.currentRulebook = rulebookOf(home.store, home.store.games.find(this.id) as GameRow);
  }

  get status(): Status {
    return this.life.status;
  }

  get state(): State {
    return this.stored.state;
  }

  /** Read only when it is first wanted: press, a reminder or a bounce never needs it. */
  get position(): unknown {
    if (this.currentPosition === undefined) {
      this.storedPosition ??= readStored(this.id, 'position', () => this.readPosition());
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
    const stored = this.home.store.games.position(this.id);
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

  dueSeatsOf(member: Member): Seat[] {
    return this.dueSeats.filter((seat) => member.seats.includes(seat));
  }

  get silentSeats(): Seat[] {
    return this.dueHumanSeats.filter((seat) => !this.state.turn.submissions[seat]);
  }

  /** The silent seats where nobody sits. Their turn waits for a substitute. */
  get vacantDueSeats(): Seat[] {
    return this.silentSeats.filter((seat) => !this.holderOf(seat));
  }

  /** In the order of their first seats. */
  get players(): Member[] {
    const placeOf = ({ seats }: Member): number => this.rules.seats.findIndex((seat) => seats.includes(seat));
    return this.members.filter(({ role }) => role === 'player').sort((a, b) => placeOf(a) - placeOf(b));
  }

  /** Where there is none, the players settle things by consent, and the host can still act. */
  get moderator(): Member | undefined {
    return this.members.find((member) => member.role === 'moderator');
  }

  /** What would fall to a moderator then falls to the host. */
  get isUnmoderated(): boolean {
    return this.moderator === undefined;
  }

  isModerator(address: string | undefined): boolean {
    return address !== undefined && address === this.moderator?.address;
  }

  /** For whoever has no language or zone of their own. */
  get locale(): Pick<Member, 'language' | 'timezone'> {
    const { language = 'en', timezone = 'UTC' } = this.moderator ?? this.players[0] ?? {};
    return { language, timezone };
  }

  /** Everyone who gets the game's mail, one member an address: a moderator who plays reads as a player. */
  get readers(): Member[] {
    const { players, moderator } = this;
    const observers = this.members.filter(({ role, address }) => role === 'observer' && !this.isModerator(address));
    return [...players, ...(moderator && this.moderatorSeats.length === 0 ? [moderator] : []), ...observers];
  }

  get moderatorSeats(): Seat[] {
    return this.members.find(({ role, address }) => role === 'player' && this.isModerator(address))?.seats ?? [];
  }

  get isModeratorPlaying(): boolean {
    return this.moderatorSeats.length > 0 || this.seatsModeratorHeld.length > 0;
  }

  holderOf(seat: Seat): Member | undefined {
    return this.members.find(({ role, seats }) => role === 'player' && seats.includes(seat));
  }

  holdersOf(seats: readonly Seat[]): Member[] {
    return this.players.filter((player) => player.seats.some((seat) => seats.includes(seat)));
  }

  readerAt(address: string): Member | undefined {
    return this.readers.find((reader) => reader.address === address);
  }

  /** A moderator who plays is two members, and one person. */
  selvesOf({ address }: Member): Member[] {
    return this.members.filter((member) => member.address === address && member.role !== 'former');
  }

  addMember(address: string, details: MemberDetails): Member {
    const member = newMember(address, details);
    this.members.push(member);
    return member;
  }

  /** Appends to the ledger. */
  record<Type extends EntryType>(fresh: NewEntry<Type>): EntryOf<Type> {
    const entry = chainEntry(this.state.head, this.now, fresh);
    this.home.store.history.append(this.id, entry);
    this.state.head = { seq: entry.seq, hash: entry.hash };
    return entry;
  }

  recordAtTable(act: string, seats: Seat[], details: Record<string, string> = {}): void {
    this.record({ type: 'table', fields: { act, seats, details } });
  }

  /** Does some work, and undoes all of it, in memory and in the store, if it throws. Member objects are replaced then. */
  attempt<T>(work: () => T): T {
    const { currentPosition, currentRulebook } = this;
    const before = JSON.stringify({ stored: this.stored, settings: this.settings, members: this.members });
    try {
      return this.home.store.transaction(work);
    } catch (error) {
      const { stored, settings, members } = JSON.parse(before);
      Object.assign(this.stored, stored);
      Object.assign(this, { settings, members, currentPosition, currentRulebook });
      this.turns.clear();
      throw error;
    }
  }

  save(wakeAt: string | undefined): void {
    const { games } = this.home.store;
    games.update(this.id, {
      status: this.status,
      wake_at: wakeAt ?? null,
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
