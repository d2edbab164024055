/** One die a row. */

import { isHit, type Roll, streamName } from '../../dice/dice.ts';
import { type AuditRecord, entriesOf } from '../../ledger/record.ts';
import { csvOf } from '../csv.ts';
import { type AuditFilter, fitsRoll } from './filter.ts';

const THROW_COLUMNS = ['turn', 'round', 'battle', 'purpose', 'nation'] as const;
const DIE_COLUMNS = ['die', 'min', 'sides', 'face', 'target', 'hits_on', 'hit'] as const;
const COLUMNS = [...THROW_COLUMNS, ...DIE_COLUMNS, 'void', 'label'] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

export function auditCsv(record: AuditRecord, filter: AuditFilter): string {
  const rounds = new Map(entriesOf(record.ledger, 'resolution').map(({ fields }) => [fields.n, fields.round]));
  const ofTurns = record.resolutions.flatMap(({ n, rolls, void: isVoid }) =>
    diceRows(rolls, filter, { turn: n, round: rounds.get(n), void: isVoid ? 1 : 0 }),
  );
  const free = entriesOf(record.ledger, 'roll').flatMap(({ fields }) =>
    diceRows([fields.roll], filter, { void: 0, label: fields.label }),
  );
  const rows = [...ofTurns, ...free].filter((row) => filter.turn === undefined || row.turn === filter.turn);
  return csvOf(COLUMNS, rows);
}

/** `die` is the die's number in its stream, which is what recomputing it takes. */
function diceRows(rolls: readonly Roll[], filter: AuditFilter, shared: Row): Row[] {
  const thrown = new Map<string, number>();
  return rolls
    .filter((roll) => fitsRoll(roll, filter))
    .flatMap((roll) => {
      const first = thrown.get(streamName(roll)) ?? 0;
      thrown.set(streamName(roll), first + roll.faces.length);
      const { place: battle, kind: purpose, by: nation, min, sides } = roll;
      const stream = { ...shared, battle, purpose, nation, min, sides };
      return roll.faces.map((face, offset) => ({ ...stream, die: first + offset, face, ...aim(roll, face) }));
    });
}

function aim({ target }: Roll, face: number): Row {
  if (!target) return {};
  const hit = isHit(face, target) ? 1 : 0;
  return 'atMost' in target
    ? { target: target.atMost, hits_on: 'at most', hit }
    : { target: target.atLeast, hits_on: 'at least', hit };
}
