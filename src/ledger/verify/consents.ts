/** That an edit or a rollback in the players' name is the one that was suggested, and that every rival agreed to it. */

import type { Rules, Seat } from '../../kit/contract.ts';
import { rivalsOf } from '../../kit/teams.ts';
import type { Entry, EntryOf } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import type { Findings } from './findings.ts';
import { demand } from './findings.ts';
import type { Voters } from './voters.ts';

type Act = FieldsOf<'table'>;

export class Consents {
  private open: { readonly suggested: Act; readonly agreed: Set<Seat> } | undefined;

  /** With no rules, nothing says which seats are allies. */
  constructor(
    private readonly voters: Voters,
    private readonly rules: Rules | undefined,
    private readonly findings: Findings,
  ) {}

  follow(entry: Entry): void {
    if (entry.type === 'table') this.followTable(entry.fields);
    if ((entry.type === 'edit' || entry.type === 'rollback') && entry.parts.by) this.check(entry);
    if (['edit', 'rollback', 'resolution'].includes(entry.type)) this.open = undefined;
  }

  private followTable(fields: Act): void {
    const { act, seats, details } = fields;
    if (act === 'suggests') this.open = { suggested: fields, agreed: new Set() };
    if (act === 'declines-suggestion' || act === 'suggestion-lapsed') this.open = undefined;
    if (act !== 'accepts-suggestion') return;
    demand(this.open && this.open.suggested.details.number === details.number, 'it agrees to no open suggestion');
    this.voters.requirePlayed(seats);
    for (const seat of seats) this.open.agreed.add(seat);
  }

  private check(entry: EntryOf<'edit'> | EntryOf<'rollback'>): void {
    const { open, rules, voters } = this;
    demand(open, `it is in the players' name, and no ${entry.type} was suggested`);
    const { seats, details } = open.suggested;
    const result = entry.type === 'edit' ? entry.fields.view : entry.fields.voided.join(' ');
    const isSame = details.kind === entry.type && details.result === result && details.reason === entry.fields.reason;
    demand(isSame, `it is not what suggestion ${details.number} showed`);

    const rivals = rivalsOf(rules ?? { seats: voters.seats }, seats);
    demand(
      rivals.some((seat) => open.agreed.has(seat)),
      `no rival agreed to suggestion ${details.number}`,
    );
    const missing = rules ? rivals.filter((seat) => voters.hasSay(seat) && !open.agreed.has(seat)) : [];
    demand(missing.length === 0, `${missing.join(', ')} did not agree to suggestion ${details.number}`);
    this.findings.notes.push(`The players agreed to the ${entry.type} in entry ${entry.seq}.`);
  }
}
