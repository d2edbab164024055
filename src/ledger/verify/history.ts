/** Which positions stand and under which revision of the rules, and that each rollback owns up to all that it voids. */

import { type Entry, type EntryOf, hashJson } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { positionHashOf, setsPosition } from '../revisions.ts';
import { demand, type Findings, noteGap } from './findings.ts';

export class History {
  /** Of the present position. A rollback may leave it behind the game's, until the next entry moves it on again. */
  revision: number;
  private gameRevision: number;
  /** The entries whose positions lead to the present one. */
  private readonly line: { entry: Entry; revision: number }[] = [];

  constructor(
    private readonly created: EntryOf<'created'>,
    private readonly findings: Findings,
  ) {
    this.revision = created.fields.revision;
    this.gameRevision = this.revision;
  }

  follow(entry: Entry): void {
    const { type, fields } = entry;
    demand(type !== 'created' || entry === this.created, 'the game was already created');
    demand(
      type === 'revision' || this.revision === this.gameRevision,
      `it follows a rollback to revision ${this.revision}, with no move back to revision ${this.gameRevision}`,
    );
    if (type === 'edit' || type === 'rollback') {
      demand(!this.created.fields.providence, 'the game was created with results that stand: no rollback and no edit');
    }
    if (type === 'resolution') {
      const reason = `it names revision ${fields.revision} of the rules, and the game is at revision ${this.revision}`;
      demand(fields.revision === this.revision, reason);
    }
    if (type === 'revision') this.revise(entry);
    if (type === 'rollback') this.rollBack(fields);
    // No rollback goes back into an auction.
    if (type === 'auction') this.line.length = 0;
    if (setsPosition(entry)) this.line.push({ entry, revision: this.revision });
  }

  private revise(entry: EntryOf<'revision'>): void {
    const { revision } = entry.fields;
    demand(revision >= this.gameRevision, `the rules go back from revision ${this.gameRevision} to ${revision}`);
    demand(revision > this.revision, `the game is at revision ${revision} already`);
    this.checkCarried(entry);
    this.findings.notes.push(`Entry ${entry.seq} moved the game from revision ${this.revision} to ${revision}.`);
    this.revision = revision;
    this.gameRevision = revision;
  }

  /** This takes no rules, so it holds even where the turns before can't be replayed. */
  private checkCarried({ seq, fields, parts }: EntryOf<'revision'>): void {
    const last = this.line.at(-1)?.entry;
    demand(last?.parts.position, 'the game has no position to carry over');
    if (fields.rewritten) {
      noteGap(this.findings, `The position that entry ${seq} carries: it admits that it is not the one on record.`);
      return;
    }
    const [carried, recorded] = [parts.position?.value, positionHashOf(last)];
    const isWithheld = carried === undefined || recorded === undefined;
    demand(isWithheld || hashJson(carried) === recorded, `it carries another position than entry ${last.seq} gave`);
  }

  private rollBack({ to, voided }: FieldsOf<'rollback'>): void {
    const index = this.line.findIndex(({ entry }) => entry.seq === to);
    const target = this.line[index];
    demand(target, `it goes back to entry ${to}, which is not a position of the game as it stands`);
    const dropped = this.line.splice(index + 1).map(({ entry }) => entry);
    const undone = dropped.flatMap(({ type, fields }) => (type === 'resolution' ? [fields.n] : []));
    const owned = voided.toSorted((a, b) => a - b);
    demand(owned.join() === undone.join(), `it says that it voids [${owned}], and it voids [${undone}]`);
    this.revision = target.revision;
  }
}
