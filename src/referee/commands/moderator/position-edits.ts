/** Changing any field of a position by its path, and saying what differs between two. */

import { parse } from 'yaml';
import { isRecord } from '../../../base/collections.ts';
import { refuse } from '../../game/guards.ts';

const CHANGE = /^([\w.-]+?) *(\+=|-=|=) *(.*)$/;

/** Applies `treasury.france += 5`, `spaces.serbia.owner = russia` or `armies.rome-2 =`, which removes the key. */
export function applyChange(position: unknown, text: string): unknown {
  const [, path, operator, written = ''] = CHANGE.exec(text) ?? [];
  if (!path) refuse('mod.how-to-edit', { text });
  const value = readValue(written, text);
  return changed(position, path.split('.'), (old = 0) => {
    if (operator === '=') return value;
    if (typeof old !== 'number' || typeof value !== 'number') refuse('mod.not-a-number', { text });
    return operator === '+=' ? old + value : old - value;
  });
}

function readValue(written: string, text: string): unknown {
  try {
    return written === '' ? undefined : parse(written, { logLevel: 'error' });
  } catch {
    return refuse('mod.how-to-edit', { text });
  }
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

/** One line for each field that differs: "treasury.france: 24 → 29". */
export function differences(before: unknown, after: unknown, path = ''): string[] {
  const [old, now] = [before ?? {}, after ?? {}];
  if (isRecord(old) && isRecord(now)) {
    const keys = new Set([...Object.keys(old), ...Object.keys(now)]);
    return [...keys].flatMap((key) => differences(old[key], now[key], path === '' ? key : `${path}.${key}`));
  }
  const [was, is] = [before ?? null, after ?? null].map((value) => (value === null ? '—' : JSON.stringify(value)));
  return was === is ? [] : [`${path}: ${was} → ${is}`];
}
