/** Plays the game again from its ledger, as far as what is open allows. */

import { messageOf } from '../../files/errors.ts';
import type { Rules, Seat } from '../../kit/contract.ts';
import { withStandingOrders } from '../../kit/orders/submission.ts';
import { type Entry, type EntryOf, hashJson } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { entriesOf } from '../record.ts';
import { Breach, demand, type Findings, turnsIn } from './findings.ts';
import { lineOf, linesOf, opens } from './parts.ts';
import { type Rerun, rerun } from './rerun.ts';
import { type KnownRules, underRevision } from './rules.ts';
import type { GameSecrets } from './secrets.ts';

/** A position less standing orders, or why it can't be known. */
type Known = { readonly position: unknown } | { readonly unknown: string };

const WITHHELD: Known = { unknown: 'they rest on secret orders, dice or positions, which open when the game ends' };
const NOT_STARTED: Known = { unknown: 'the game has no start' };

export class Replay {
  private readonly rules: Rules;
  private known: Known = NOT_STARTED;
  /** The position with every standing order in force, for as long as they are all open. */
  private inForce: unknown;
  private allStandingOpen = true;
  private revision = 0;
  private readonly rollbackTargets: Map<number, Known>;
  private readonly skipped = new Map<string, number[]>();

  constructor(
    private readonly here: KnownRules,
    private readonly ledger: readonly Entry[],
    private readonly secrets: GameSecrets,
    private readonly findings: Findings,
  ) {
    this.rules = here.rules;
    this.rollbackTargets = new Map(entriesOf(ledger, 'rollback').map(({ fields }) => [fields.to, NOT_STARTED]));
  }

  follow(entry: Entry): void {
    if (entry.type === 'created' || entry.type === 'resolution') this.revision = entry.fields.revision;
    try {
      this.apply(entry);
    } catch (error) {
      if (this.revision === this.here.revision) throw error;
      this.moveTo({ unknown: `the game was played ${underRevision(this.revision, this.here.revision)}` });
      if (entry.type === 'resolution') this.skip(entry.fields.n);
    }
    if (this.rollbackTargets.has(entry.seq)) this.rollbackTargets.set(entry.seq, this.known);
  }

  finish(): void {
    const { unchecked, notes } = this.findings;
    for (const [reason, turns] of this.skipped) unchecked.push(`The replay of ${turnsIn(turns)}: ${reason}.`);
    if (entriesOf(this.ledger, 'standing').some((entry) => lineOf(entry) === undefined)) {
      unchecked.push('That no standing order was ignored: those never used open when the game ends.');
    }
    const others = entriesOf(this.ledger, 'resolution').filter(({ fields }) => fields.revision !== this.here.revision);
    if (others.length > 0) {
      const turns = turnsIn(others.map(({ fields }) => fields.n));
      const revisions = [...new Set(others.map(({ fields }) => fields.revision))].join(', ');
      notes.push(`Revision ${revisions} of the rules resolved ${turns}. This program has ${this.here.revision}.`);
    }
  }

  private apply(entry: Entry): void {
    if (entry.type === 'created' && entry.parts.position) this.place(entry);
    if (entry.type === 'edit') this.place(entry);
    if (entry.type === 'rollback') this.moveTo(this.rollbackTargets.get(entry.fields.to) ?? NOT_STARTED);
    if (entry.type === 'standing') this.stand(entry);
    if (entry.type === 'resolution') this.resolve(entry);
    if (entry.type === 'ended') this.end(entry.fields);
  }

  /** A position that the moderator set. */
  private place(entry: EntryOf<'created'> | EntryOf<'edit'>): void {
    const given = entry.parts.position?.value;
    demand(this.rules.hasSecrets || opens(entry, 'position'), 'it withholds its position, in a game with no secrets');
    if (given === undefined) {
      this.moveTo(WITHHELD);
      return;
    }
    const position = this.rules.withoutStandingOrders(this.rules.readPosition(given));
    const fitsView = entry.type === 'created' || hashJson(this.rules.view(position, [])) === entry.fields.view;
    demand(fitsView, 'its position does not give its public view');
    this.moveTo({ position });
  }

  /** Every seat keeps its standing orders. */
  private moveTo(known: Known): void {
    const { rules, inForce } = this;
    this.known = known;
    this.inForce = undefined;
    if (!('position' in known)) this.allStandingOpen = false;
    if (!('position' in known) || !this.allStandingOpen) return;
    this.inForce = known.position;
    for (const seat of inForce === undefined ? [] : rules.seats) {
      this.inForce = withStandingOrders(rules, this.inForce, seat, rules.standingOrders(inForce, seat));
    }
  }

  private stand(entry: EntryOf<'standing'>): void {
    if (lineOf(entry) === undefined) {
      this.allStandingOpen = false;
      this.inForce = undefined;
    }
    if (this.inForce !== undefined) this.inForce = this.given(this.inForce, [entry]);
    const isDeclaration = opens(entry, 'line');
    if (isDeclaration && 'position' in this.known) {
      this.known = { position: this.rules.withoutStandingOrders(this.given(this.known.position, [entry])) };
    }
  }

  private given(before: unknown, orders: readonly EntryOf<'standing'>[]): unknown {
    let position = before;
    for (const order of orders) {
      position = withStandingOrders(this.rules, position, order.fields.seat, [lineOf(order) ?? '']);
    }
    return position;
  }

  private resolve(entry: EntryOf<'resolution'>): void {
    const { n } = entry.fields;
    const used = entry.fields.standing.map((seq) => this.standingOrder(seq, entry));
    demand(this.rules.hasSecrets || opens(entry, 'position'), 'it withholds its position, in a game with no secrets');
    demand(n === 0 || this.known !== NOT_STARTED, 'the game has neither a turn 0 nor a starting position');
    if (n === 0) this.known = { position: undefined };
    const task = this.taskOf(entry, used);
    if (!task && 'position' in this.known) this.moveTo(WITHHELD);
    if (!task || !('position' in this.known)) {
      this.skip(n);
      return;
    }
    const result = rerun(task, this.given(this.known.position, used));
    if (this.allStandingOpen) this.inForce = this.hasUnused(used) ? this.rerunInForce(task) : result;
    this.known = { position: this.rules.withoutStandingOrders(result) };
    this.findings.checked.replayed += 1;
  }

  private standingOrder(seq: number, resolution: EntryOf<'resolution'>): EntryOf<'standing'> {
    const entry = this.ledger[seq - 1];
    demand(
      entry?.type === 'standing' && seq < resolution.seq,
      `it uses entry ${seq}, which is no standing order before it`,
    );
    return entry;
  }

  /** Nothing where something that the resolution took is still withheld. */
  private taskOf(entry: EntryOf<'resolution'>, used: readonly EntryOf<'standing'>[]): Rerun | undefined {
    const gameSecret = this.secrets.current;
    const { hiddenRolls } = entry.parts;
    demand(!hiddenRolls || this.rules.hiddenDice.length > 0, 'it withholds dice, in a game with no hidden dice');
    if (hiddenRolls && (hiddenRolls.value === undefined || !gameSecret)) return undefined;
    const lines = new Map<Seat, readonly string[]>();
    const secretive = used.filter((order) => lineOf(order) === undefined).map(({ fields }) => fields.seat);
    for (const [seat, seq] of Object.entries(entry.fields.submissions)) {
      const typed = linesOf(this.ledger[seq - 1]);
      if (typed) lines.set(seat, typed);
      else secretive.push(seat);
    }
    for (const seat of secretive) {
      demand(this.mayKeepSecret(seat), `it withholds orders of ${seat} that it used, and the rules make them public`);
    }
    return secretive.length === 0 ? { rules: this.rules, entry, lines, gameSecret } : undefined;
  }

  /** Withheld orders can't be shown to the rules. A game with no other secrets answers from the position alone. */
  private mayKeepSecret(seat: Seat): boolean {
    const { rules, known } = this;
    return rules.hasSecrets || !('position' in known) || rules.keepsSecret(known.position, seat, []);
  }

  private hasUnused(used: readonly EntryOf<'standing'>[]): boolean {
    const { rules, inForce } = this;
    if (inForce === undefined) return false;
    return used.length > 0 || rules.seats.some((seat) => rules.standingOrders(inForce, seat).length > 0);
  }

  private rerunInForce(task: Rerun): unknown {
    try {
      return rerun(task, this.inForce);
    } catch (error) {
      throw new Breach(`it did not follow the standing orders that were in force: with them, ${messageOf(error)}`);
    }
  }

  private end({ how, winners }: FieldsOf<'ended'>): void {
    if (how !== 'rules' || !('position' in this.known)) return;
    const outcome = this.rules.outcome(this.known.position);
    demand(outcome, 'by the rules the game was not over');
    const isSame = outcome.winners.toSorted().join() === winners.toSorted().join();
    demand(isSame, `it names [${winners}] as winners, and the rules name [${outcome.winners}]`);
  }

  private skip(n: number): void {
    if (!('unknown' in this.known)) return;
    const turns = this.skipped.get(this.known.unknown) ?? [];
    turns.push(n);
    this.skipped.set(this.known.unknown, turns);
  }
}
