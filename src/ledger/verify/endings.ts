/** That an end by agreement or by the moderator follows from the entries before it. The replay judges an end by the rules. */

import type { Seat } from '../../kit/contract.ts';
import type { Entry } from '../chain.ts';
import type { EntryType, FieldsOf } from '../entries.ts';
import { demand, type Findings } from './findings.ts';
import type { Voters } from './voters.ts';

interface Proposal {
  /** The act and the winners, as `termsOf` joins them. */
  readonly terms: string;
  /** It lapses with the round. Missing where the replay can't tell. */
  readonly round: number | undefined;
  readonly agreed: Set<Seat>;
}

/** What would make another result of a game that has one. Only a rollback reopens it. */
const BARRED_AFTER_END: readonly EntryType[] = ['ended', 'edit', 'rekey', 'revision'];

export class Endings {
  private proposal: Proposal | undefined;
  /** The moderator's act that the next seatings carry out. */
  private act: FieldsOf<'moderation'> | undefined;
  private previous: Entry | undefined;
  private isOver = false;

  constructor(
    private readonly voters: Voters,
    private readonly currentRound: () => number | undefined,
    private readonly findings: Findings,
  ) {}

  follow(entry: Entry): void {
    const { type, fields } = entry;
    demand(!this.isOver || !BARRED_AFTER_END.includes(type), 'the game had ended, and no rollback reopened it');
    if (type === 'seating') this.seat(fields);
    if (type === 'table') this.followTable(fields);
    if (type === 'ended') this.end(fields);
    if (type === 'ended' || type === 'rollback') {
      this.proposal = undefined;
      this.isOver = type === 'ended';
    }
    if (type !== 'seating' && type !== 'withdrawal') this.act = type === 'moderation' ? fields : undefined;
    this.previous = entry;
  }

  private followTable(fields: FieldsOf<'table'>): void {
    if (fields.act.startsWith('agrees-to-')) this.agree(fields);
    if (fields.act === 'declines-to-end') this.proposal = undefined;
  }

  private seat({ event, seats }: FieldsOf<'seating'>): void {
    if (event === 'readdressed') return;
    const isSeated = event === 'seated';
    // A handover seats the same people again, to mark which seats are the moderator's.
    if (isSeated && this.act?.act === 'handover') return;
    // The ledger doesn't say who is who, so a seat that the moderator gives may have gone to a player who has agreed.
    const isGiven = isSeated && this.act?.act === 'replace' && this.act.details.by === 'player';
    for (const seat of seats) {
      if (isGiven && this.act?.details.seats === seats.join(' ')) this.proposal?.agreed.add(seat);
      else this.proposal?.agreed.delete(seat);
    }
  }

  private agree({ act, seats, details }: FieldsOf<'table'>): void {
    this.voters.requirePlayed(seats);
    const [terms, before] = [termsOf(act, details.winners), this.proposal];
    const agreed = before?.terms === terms && this.isOfThisRound(before) ? before.agreed : [];
    this.proposal = { terms, round: this.currentRound(), agreed: new Set([...agreed, ...seats]) };
  }

  private isOfThisRound({ round }: Proposal): boolean {
    const current = this.currentRound();
    return current === undefined || round === undefined || round === current;
  }

  private end({ how, winners }: FieldsOf<'ended'>): void {
    if (how === 'moderator') this.endByModerator(winners);
    if (how === 'draw') demand(winners.length === 0, `it names [${winners}] as winners of a draw`);
    if (how === 'concession') demand(winners.length > 0, 'it concedes to nobody');
    if (how === 'draw' || how === 'concession') this.endByAgreement(how, winners);
  }

  private endByModerator(winners: readonly Seat[]): void {
    const { previous } = this;
    demand(previous?.type === 'moderation' && previous.fields.act === 'end', 'the moderator did not end the game');
    const named = previous.fields.details.winners ?? '';
    demand(named === winners.join(' '), `it names [${winners}] as winners, and the moderator named [${named}]`);
    this.findings.notes.push(`The moderator ended the game${named ? `, and gave it to ${winners.join(', ')}` : ''}.`);
  }

  /** The last consent ends the game at once, or else a recount. Every seat that doesn't win must have given its own. */
  private endByAgreement(how: string, winners: readonly Seat[]): void {
    const { previous, proposal } = this;
    const last = previous?.type === 'table' ? previous.fields : undefined;
    const what = winners.length > 0 ? `a ${how} to ${winners.join(', ')}` : `a ${how}`;
    const terms = termsOf(`agrees-to-${how}`, winners.join(' '));
    const isRecount = last?.act === 'recount' && proposal?.terms === terms && this.isOfThisRound(proposal);
    const isAgreed = last && (isRecount || termsOf(last.act, last.details.winners) === terms);
    demand(isAgreed && proposal, `nobody agreed to ${what} just before it`);
    const isLoser = (seat: Seat): boolean => !winners.includes(seat);
    demand((isRecount ? [...proposal.agreed] : last.seats).some(isLoser), `only its winners agreed to ${what}`);

    const losers = this.voters.seats.filter(isLoser);
    const silent = losers.filter((seat) => this.voters.isPlayed(seat) && !proposal.agreed.has(seat));
    const missing = silent.filter((seat) => this.voters.hasSay(seat));
    demand(missing.length === 0, `${missing.join(', ')} did not agree to ${what}`);
    const unasked = losers.filter((seat) => !this.voters.isPlayed(seat));
    const aside = [
      unasked.length > 0 ? ` Nobody was asked for ${unasked.join(', ')}, where no person sat.` : '',
      silent.length > 0 ? ` No answer came from ${silent.join(', ')}, which a substitute could take.` : '',
    ].join('');
    this.findings.notes.push(`The game ended in ${what}, by agreement.${aside}`);
  }
}

function termsOf(act: string, winners = ''): string {
  return `${act} ${winners}`;
}
