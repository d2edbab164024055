/** Changes to a position as people type them: any field, by its path. */

import { parse } from 'yaml';
import { distinct, isRecord } from '../../../base/collections.ts';
import { type Change, worthTelling } from '../../../ledger/changes.ts';
import type { Block } from '../../../report/letter.ts';
import type { FieldWords } from '../../../wording/fields.ts';
import { refuse } from '../../game/guards.ts';

/** Up to a line break, or a `;` that stands outside quotes. */
const ONE_CHANGE = /(?:"(?:[^"\\\n]|\\.)*"|(?<![\p{L}\d])'[^'\n]*'|[^;\n])+/gu;
const PARTS = /^([^\s=]+?) *(\+=|-=|=) *(.*)$/;
const MOST_DECIMALS = 10;

export interface TypedChange {
  readonly text: string;
  readonly path: readonly string[];
  readonly operator: string;
  /** Missing where the key is to be removed. */
  readonly value: unknown;
}

/** Reads `treasury.france += 5; spaces.serbia.owner = russia; armies.rome-2 =`, of which the last removes a key. */
export function readChanges(typed: string): TypedChange[] {
  const texts = (typed.match(ONE_CHANGE) ?? []).map((text) => text.trim()).filter(Boolean);
  return texts.map((text) => {
    const [, path, operator = '=', written = ''] = PARTS.exec(text) ?? [];
    if (!path) refuse('mod.how-to-edit', { text });
    return { text, path: path.split('.'), operator, value: readValue(written, text) };
  });
}

function readValue(written: string, text: string): unknown {
  try {
    return written === '' ? undefined : parse(written, { logLevel: 'error' });
  } catch {
    return refuse('mod.how-to-edit', { text });
  }
}

export function applyChange(position: unknown, { text, path, operator, value }: TypedChange): unknown {
  return changed(position, path, (old = 0) => {
    if (operator === '=') return value;
    if (typeof old !== 'number' || typeof value !== 'number') refuse('mod.not-a-number', { text });
    return decimalSum(old, operator === '+=' ? value : -value);
  });
}

/** As on paper: a sum has no more decimals than its terms. */
function decimalSum(a: number, b: number): number {
  const decimals = [a, b].map((term) => String(term).split('.')[1]?.length ?? 0);
  return Number((a + b).toFixed(Math.min(Math.max(...decimals), MOST_DECIMALS)));
}

function changed(value: unknown, [key, ...rest]: readonly string[], change: (old: unknown) => unknown): unknown {
  if (key === undefined) return change(value);
  if (Array.isArray(value) && /^\d{1,4}$/.test(key)) {
    const item = changed(value[Number(key)], rest, change);
    return value.toSpliced(Number(key), 1, ...(item === undefined ? [] : [item]));
  }
  const fields = new Map(Object.entries(isRecord(value) ? value : {}));
  const field = changed(fields.get(key), rest, change);
  if (field === undefined) fields.delete(key);
  else fields.set(key, field);
  return Object.fromEntries(fields);
}

/** The lines that make one position of another. */
export function writeChanges(before: unknown, after: unknown, path: readonly string[] = []): string {
  if (!isRecord(before) || !isRecord(after)) {
    const [was, is] = [before, after].map((value) => JSON.stringify(value) ?? '');
    return was === is ? '' : `${path.join('.')} = ${is}`.trim();
  }
  const keys = distinct([...Object.keys(before), ...Object.keys(after)]);
  const lines = keys.map((key) => writeChanges(before[key], after[key], [...path, key]));
  return lines.filter(Boolean).join('\n');
}

/** Each by its path, as "treasury.france: 24 → 29", and in words. */
export function changeBlock(words: FieldWords, changes: readonly Change[]): Block {
  const shown = (value: unknown): string => (value === null ? '—' : JSON.stringify(value));
  const lines = worthTelling(changes).map((change) => ({
    text: `${change.path.join('.')}: ${shown(change.from)} → ${shown(change.to)}`,
    remarks: [words.change(change)],
  }));
  return { type: 'lines', lines };
}
