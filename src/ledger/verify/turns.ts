/** The dice protocol, turn by turn: commitment, orders, lock, resolution. None of it needs the game's rules. */

import {
  commitmentTo,
  concealingSaltLine,
  digestOf,
  hiddenKey,
  resolutionSecret,
  seedOf,
} from '../../dice/protocol.ts';
import { roundTime, verifyBeacon } from '../beacon.ts';
import type { Entry, EntryOf } from '../chain.ts';
import { linesOf, opens } from '../chain.ts';
import type { EntryType, FieldsOf } from '../entries.ts';
import { hiddenRollsSchema } from '../record.ts';
import { checkThrows, demandSame } from './difference.ts';
import { demand, type Findings, turnsIn } from './findings.ts';
import type { GameSecrets } from './secrets.ts';

interface PendingTurn extends FieldsOf<'commitment'> {
  /** The submission that stands, by seat. */
  readonly submissions: Map<string, EntryOf<'submission'>>;
  lock?: FieldsOf<'lock'>;
}

/** What does away with the open turn. A restore does too, and no lock can hold it back. */
const ENDS_TURN: readonly EntryType[] = ['rollback', 'rekey', 'ended'];
/** What could change a locked turn's result, or do away with it. */
const FROZEN_BY_LOCK: readonly EntryType[] = ['submission', 'withdrawal', 'standing', 'edit', 'lock', ...ENDS_TURN];

export class Turns {
  /** Each due seat's lines at the latest lock. Missing while any are withheld. */
  lastLockedOrders: ReadonlyMap<string, readonly string[]> | undefined;
  /** The resolution that starts the game: 0, or the first after an auction. */
  start = 0;
  private next: number;
  private pending: PendingTurn | undefined;
  private readonly standingOrders = new Set<number>();
  private readonly withheldOrders: number[] = [];
  private readonly withheldDice: number[] = [];

  constructor(
    private readonly created: EntryOf<'created'>,
    private readonly secrets: GameSecrets,
    private readonly findings: Findings,
  ) {
    this.next = created.parts.position ? 1 : 0;
  }

  async follow(entry: Entry): Promise<void> {
    const { type, fields } = entry;
    demand(!this.pending?.lock || !FROZEN_BY_LOCK.includes(type), `it comes while turn ${this.pending?.n} is locked`);
    if (type === 'commitment') this.commit(fields);
    if (type === 'submission') this.turn(fields.n).submissions.set(fields.seat, entry);
    if (type === 'withdrawal') this.pending?.submissions.delete(fields.seat);
    if (type === 'standing') this.standingOrders.add(entry.seq);
    if (type === 'revision' && fields.unlocks) this.unlock(entry.seq);
    if (type === 'auction') this.start = this.next - 1;
    if (type === 'lock') this.lock(entry);
    if (type === 'resolution') await this.resolve(entry);
    if (type === 'edit') this.pending?.submissions.clear();
    if (type === 'restore') this.next = Math.max(this.next, fields.nextN);
    if (type === 'restore' || ENDS_TURN.includes(type)) this.abandon();
  }

  finish(): void {
    const { unchecked } = this.findings;
    if (this.withheldOrders.length > 0) {
      unchecked.push(
        `The digests of secret orders in ${turnsIn(this.withheldOrders)}: they open when the game ends, at the latest.`,
      );
    }
    if (this.withheldDice.length > 0) {
      unchecked.push(`The hidden dice of ${turnsIn(this.withheldDice)}: they open when the game ends.`);
    }
    if (!this.secrets.current) {
      unchecked.push('That each secret derives from the game secret: it is revealed when the game ends.');
    }
  }

  private abandon(): void {
    if (this.pending?.lock) {
      this.findings.notes.push(`Turn ${this.pending.n} was locked, and then lost in a restore without being resolved.`);
    }
    this.pending = undefined;
  }

  private turn(n: number): PendingTurn {
    demand(this.pending?.n === n, `turn ${n} has no open commitment before it`);
    return this.pending;
  }

  /** A host who could pass over a number could pick among secrets. */
  private commit({ n, commitment }: FieldsOf<'commitment'>): void {
    this.secrets.demandUnspent();
    demand(!this.pending, `turn ${this.pending?.n} was committed, and neither resolved nor rolled back`);
    demand(n === this.next, `it commits to turn ${n}, and the next is ${this.next}`);
    this.secrets.checkDerived(commitment, (gameSecret) => resolutionSecret(gameSecret, n));
    this.pending = { n, commitment, submissions: new Map() };
    this.next = n + 1;
  }

  private lock({ at, fields }: EntryOf<'lock'>): void {
    const turn = this.turn(fields.n);
    demand(this.created.fields.beacon, 'the game was created without the beacon');
    const isAhead = Date.parse(roundTime(fields.round)) > Date.parse(at);
    demand(isAhead, `drand round ${fields.round} was already out when the orders were locked`);
    checkDigests(fields.orders, turn);
    turn.lock = fields;
    this.lastLockedOrders = openOrders(fields.orders, turn);
  }

  /** The turn's secret is not out, and its next lock names a round that nobody knows. */
  private unlock(seq: number): void {
    const { pending } = this;
    demand(pending?.lock, 'it lifts a lock, and no turn is locked');
    pending.lock = undefined;
    this.findings.notes.push(`Turn ${pending.n} was locked, and the new revision at entry ${seq} opened it again.`);
  }

  private async resolve(entry: EntryOf<'resolution'>): Promise<void> {
    const { n, secret, orders, beacon, seed, rolls } = entry.fields;
    const turn = this.turn(n);
    demand(commitmentTo(secret) === turn.commitment, 'its secret is not the one that was committed');
    this.checkOrders(entry, turn);
    await this.checkBeacon(entry.fields, turn);
    const { game } = this.created.fields;
    const due = seedOf({ secret, game, n, beacon: beacon?.randomness ?? '', digests: orders });
    demand(seed === due, 'its seed does not follow from its secret, orders and beacon');
    this.findings.checked.dice += checkThrows(rolls, seed);
    this.checkHiddenDice(entry);
    this.findings.checked.resolutions += 1;
    this.pending = undefined;
  }

  private checkOrders(entry: EntryOf<'resolution'>, turn: PendingTurn): void {
    const { n, orders, submissions } = entry.fields;
    demand(n !== this.start || Object.keys(orders).length === 0, 'the start of a game takes no orders');
    const standing = Object.fromEntries([...turn.submissions].map(([seat, { seq }]) => [seat, seq]));
    demandSame(submissions, standing, 'submissions', 'it does not use the orders that stood');
    checkDigests(orders, turn);
    for (const seq of entry.fields.standing) {
      demand(this.standingOrders.has(seq), `it uses entry ${seq}, which is no standing order before it`);
    }

    const gameSecret = this.secrets.current;
    for (const [seat, submission] of turn.submissions) {
      const lines = linesOf(submission);
      if (!lines) this.withheldOrders.push(n);
      if (!lines || !gameSecret || opens(entry, 'lines', submission.seq)) continue;
      const isSalted = lines.at(-1) === concealingSaltLine(gameSecret, n, seat);
      demand(isSalted, `the orders of ${seat} were kept secret, and lack the salt that the game secret gives`);
    }
  }

  private async checkBeacon({ n, orders, beacon }: FieldsOf<'resolution'>, { lock }: PendingTurn): Promise<void> {
    if (n === this.start || !this.created.fields.beacon) {
      demand(!beacon, 'it has a beacon where none is due');
      return;
    }
    demand(lock && beacon, 'the game takes a beacon, and this turn has no lock or no beacon');
    demandSame(orders, lock.orders, 'orders', 'its orders are not those that were locked');
    demand(beacon.round === lock.round, `it uses drand round ${beacon.round}, and the lock named ${lock.round}`);
    demand(await verifyBeacon(beacon), `its beacon is not what drand signed for round ${beacon.round}`);
    this.findings.checked.beacons += 1;
  }

  private checkHiddenDice({ fields, parts }: EntryOf<'resolution'>): void {
    if (!parts.hiddenRolls) return;
    const gameSecret = this.secrets.current;
    if (parts.hiddenRolls.value === undefined || !gameSecret) {
      this.withheldDice.push(fields.n);
      return;
    }
    const rolls = hiddenRollsSchema.parse(parts.hiddenRolls.value).map(({ roll }) => roll);
    this.findings.checked.dice += checkThrows(rolls, hiddenKey(gameSecret, fields.seed));
  }
}

/** A silent seat has no lines. Nothing is given for those that are withheld. */
function linesIn({ submissions }: PendingTurn, seat: string): readonly string[] | undefined {
  return submissions.has(seat) ? linesOf(submissions.get(seat)) : [];
}

function openOrders(digests: Readonly<Record<string, string>>, turn: PendingTurn): Turns['lastLockedOrders'] {
  const seats = Object.keys(digests);
  const isOpen = seats.every((seat) => linesIn(turn, seat));
  return isOpen ? new Map(seats.map((seat) => [seat, linesIn(turn, seat) ?? []])) : undefined;
}

function checkDigests(digests: Readonly<Record<string, string>>, turn: PendingTurn): void {
  for (const seat of turn.submissions.keys())
    demand(Object.hasOwn(digests, seat), `it leaves out the orders of ${seat}`);
  for (const [seat, digest] of Object.entries(digests)) {
    const lines = linesIn(turn, seat);
    demand(!lines || digestOf(lines) === digest, `its digest for ${seat} is not that of the orders that stood`);
  }
}
