/** Which positions stand, and that each rollback owns up to all that it voids. */

import type { Entry, EntryOf } from '../chain.ts';
import type { FieldsOf } from '../entries.ts';
import { demand } from './findings.ts';

export class History {
  /** The entries whose positions lead to the present one. */
  private readonly line: Entry[] = [];
  private revision: number;

  constructor(private readonly created: EntryOf<'created'>) {
    this.revision = created.fields.revision;
  }

  follow(entry: Entry): void {
    const { type, fields } = entry;
    demand(type !== 'created' || entry === this.created, 'the game was already created');
    if (type === 'edit' || type === 'rollback') {
      demand(!this.created.fields.providence, 'the game was created with results that stand: no rollback and no edit');
    }
    if (type === 'resolution') {
      demand(
        fields.revision >= this.revision,
        `the rules go back from revision ${this.revision} to ${fields.revision}`,
      );
      this.revision = fields.revision;
    }
    if (type === 'rollback') this.rollBack(fields);
    if (type === 'created' || type === 'resolution' || type === 'edit') this.line.push(entry);
  }

  private rollBack({ to, voided }: FieldsOf<'rollback'>): void {
    const index = this.line.findIndex(({ seq }) => seq === to);
    demand(index >= 0, `it goes back to entry ${to}, which is not a position of the game as it stands`);
    const undone = this.line.splice(index + 1).flatMap(({ type, fields }) => (type === 'resolution' ? [fields.n] : []));
    const owned = voided.toSorted((a, b) => a - b);
    demand(owned.join() === undone.join(), `it says that it voids [${owned}], and it voids [${undone}]`);
  }
}
