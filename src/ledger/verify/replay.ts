/** Plays the game again from its ledger, as far as what is open and today's rules allow. */

import { messageOf } from '../../files/errors.ts';
import type { Rules, Seat } from '../../kit/contract.ts';
import { type Entry, type EntryOf, hashJson, lineOf, linesOf, opens } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { entriesOf } from '../record.ts';
import { carriedPosition, standingOrdersSchema, withAllStandingOrders, withStandingEntries } from '../revisions.ts';
import { checkChanges } from './edits.ts';
import { demand, type Findings, noteGap } from './findings.ts';
import { InForce } from './in-force.ts';
import { Plans } from './plans.ts';
import { acceptsOrders, type Rerun, rerun } from './rerun.ts';
import type { KnownRules } from './rules.ts';
import type { GameSecrets } from './secrets.ts';
import {
  disagreement,
  Skipped,
  UNDER_QUESTION,
  type Unknown,
  unknownRevision,
  WITHHELD,
  withheldUnder,
} from './skipped.ts';
import type { Turns } from './turns.ts';

/** A position less standing orders, or why it can't be known. */
type Known = { readonly position: unknown } | Unknown;

const NOT_STARTED: Unknown = { because: 'the game has no start', isPassing: false };

export class Replay {
  private readonly rules: Rules;
  private known: Known = NOT_STARTED;
  private readonly inForce: InForce;
  private readonly rollbackTargets: Map<number, Known>;
  private readonly skipped = new Skipped();
  private readonly plans: Plans;
  private readonly withheld: Unknown;
  /** The first entry under today's revision. */
  private todaySince = Infinity;

  constructor(
    private readonly here: KnownRules,
    private readonly ledger: readonly Entry[],
    private readonly secrets: GameSecrets,
    private readonly turns: Turns,
    private readonly findings: Findings,
  ) {
    this.rules = here.rules;
    this.inForce = new InForce(here.rules);
    this.plans = new Plans(here.rules);
    this.withheld = here.rules.mayStopToAsk ? UNDER_QUESTION : WITHHELD;
    this.rollbackTargets = new Map(entriesOf(ledger, 'rollback').map(({ fields }) => [fields.to, NOT_STARTED]));
  }

  /** Missing where it can't be known. */
  get position(): unknown {
    return 'position' in this.known ? this.known.position : undefined;
  }

  get round(): number | undefined {
    return 'position' in this.known ? this.rules.calendar(this.known.position).round : undefined;
  }

  /** `revision` is the one that the game is at, once the entry is written. */
  follow(entry: Entry, revision: number): void {
    const isToday = revision === this.here.revision;
    if (isToday) this.todaySince = Math.min(this.todaySince, entry.seq);
    if (isToday) this.apply(entry);
    else if (revision >= 1 && revision < this.here.revision) this.applyWhileAgreed(entry, revision);
    else this.giveUp(unknownRevision(revision, this.here.revision));

    const { known } = this;
    if (entry.type === 'resolution' && !('position' in known)) {
      this.skipped.add(known === WITHHELD && !isToday ? withheldUnder(revision) : known, entry.fields.n);
    }
    if (this.rollbackTargets.has(entry.seq)) this.rollbackTargets.set(entry.seq, known);
  }

  finish(): void {
    this.skipped.report(this.findings);
    if (entriesOf(this.ledger, 'standing').some((entry) => lineOf(entry) === undefined)) {
      this.findings.unchecked.push('That no standing order was ignored: those never used open when the game ends.');
    }
  }

  private applyWhileAgreed(entry: Entry, revision: number): void {
    try {
      this.apply(entry);
    } catch (error) {
      this.giveUp(disagreement(revision, this.here.revision, entry.seq, messageOf(error)));
    }
  }

  private giveUp(unknown: Unknown): void {
    this.skipped.add(unknown);
    this.moveTo(unknown);
  }

  private moveTo(known: Known): void {
    this.known = known;
    if ('position' in known) this.inForce.moveTo(known.position);
    else this.inForce.lose();
  }

  private apply(entry: Entry): void {
    if (entry.type === 'created' && entry.parts.position) this.place(entry);
    if (entry.type === 'edit') this.place(entry);
    if (entry.type === 'revision') this.restart(entry);
    if (entry.type === 'rollback') this.moveTo(this.rollbackTargets.get(entry.fields.to) ?? NOT_STARTED);
    if (entry.type === 'standing') this.stand(entry);
    if (entry.type === 'resolution') this.resolve(entry);
    if (entry.type === 'ended') this.end(entry.fields);
    this.plans.follow(entry, this.position);
  }

  /** A position that the moderator set. */
  private place(entry: EntryOf<'created'> | EntryOf<'edit'>): void {
    const given = entry.parts.position?.value;
    if (given === undefined) {
      this.moveTo(this.withheld);
      return;
    }
    const position = this.rules.withoutStandingOrders(this.rules.readPosition(given));
    const fitsView = entry.type === 'created' || hashJson(this.rules.view(position, [])) === entry.fields.view;
    demand(fitsView, 'its position does not give its public view');
    if (entry.type === 'edit' && this.position !== undefined) checkChanges(this.rules, entry, this.position, position);
    this.moveTo({ position });
  }

  private restart({ seq, fields, parts }: EntryOf<'revision'>): void {
    const carried = parts.position?.value;
    // A position that today's rules gave is in today's form already.
    const isNeedless = fields.rewritten && 'position' in this.known;
    demand(!isNeedless, 'it rewrites a position that the rules can carry as it is');
    if (carried === undefined) {
      this.moveTo(this.withheld);
      return;
    }
    const position = carriedPosition(this.rules, carried, this.ledger.slice(0, seq));
    this.known = { position };
    if (parts.standing && parts.standing.value === undefined) {
      this.inForce.lose();
      return;
    }
    const standing = standingOrdersSchema.parse(parts.standing?.value ?? {});
    if (!this.inForce.restart(position, standing)) {
      noteGap(this.findings, `The standing orders that entry ${seq} carries: the replay had others in force.`);
    }
    const locked = fields.unlocks ? this.turns.lastLockedOrders : undefined;
    const couldResolve =
      locked && acceptsOrders(this.rules, withAllStandingOrders(this.rules, position, standing), locked);
    demand(!couldResolve, 'it lifts the lock on orders that the rules accept');
  }

  private stand(entry: EntryOf<'standing'>): void {
    this.inForce.stand(entry);
    const isDeclaration = opens(entry, 'line');
    if (isDeclaration && 'position' in this.known) {
      const declared = withStandingEntries(this.rules, this.known.position, [entry]);
      this.known = { position: this.rules.withoutStandingOrders(declared) };
    }
  }

  private resolve(entry: EntryOf<'resolution'>): void {
    const { n, standing } = entry.fields;
    const used = standing.map((seq) => this.ledger[seq - 1]).filter((order) => order?.type === 'standing');
    if (n === this.turns.start) this.known = { position: undefined };
    demand(this.known !== NOT_STARTED, 'the game has neither a turn 0 nor a starting position');
    const task = this.taskOf(entry, used);
    if (!('position' in this.known)) return;
    if (!task) {
      this.moveTo(this.withheld);
      return;
    }
    const result = rerun(task, withStandingEntries(this.rules, this.known.position, used));
    this.inForce.resolve(task, result);
    this.known = { position: this.rules.withoutStandingOrders(result) };
    this.findings.checked.replayed += 1;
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
      demand(
        this.mayKeepSecret(entry, seat),
        `it withholds orders of ${seat} that it used, and the rules make them public`,
      );
    }
    const implied = this.here.impliedOrders?.[entry.fields.revision] ?? [];
    return secretive.length === 0
      ? { rules: this.rules, entry, lines, gameSecret, implied, todaySince: this.todaySince }
      : undefined;
  }

  /** Withheld orders can't be shown to the rules. A game with no other secrets answers from the position alone. */
  private mayKeepSecret({ parts }: Entry, seat: Seat): boolean {
    const { rules, known } = this;
    if (rules.mayStopToAsk && parts.position?.value === undefined) return true;
    return rules.hasSecrets || !('position' in known) || rules.keepsSecret(known.position, seat, []);
  }

  private end({ how, winners }: FieldsOf<'ended'>): void {
    const strangers = winners.filter((seat) => !this.rules.seats.includes(seat));
    demand(strangers.length === 0, `it names [${strangers}] as winners, and the game has no such seat`);
    if (how !== 'rules') return;
    demand(this.known !== NOT_STARTED, 'by the rules the game had not begun');
    if (!('position' in this.known)) return;
    const outcome = this.rules.outcome(this.known.position);
    demand(outcome, 'by the rules the game was not over');
    const isSame = outcome.winners.toSorted().join() === winners.toSorted().join();
    demand(isSame, `it names [${winners}] as winners, and the rules name [${outcome.winners}]`);
  }
}
