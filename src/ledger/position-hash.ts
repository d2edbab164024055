import canonicalize from 'canonicalize';
import { isRecord, kept } from '../base/collections.ts';
import { sha256 } from '../dice/protocol.ts';

/** Down to a position's single spaces and armies. */
const LEVELS = 2;

const texts = new WeakMap<object, string>();

/**
 * `hashJson`, for values that never change. A turn leaves most of a position as the very objects that it was given,
 * so their text is kept: writing it anew took as long as the rules do.
 */
export function hashPosition(position: unknown): string {
  return sha256(textOf(position, LEVELS));
}

function textOf(value: unknown, levels: number): string {
  const write = (): string =>
    levels > 0 && isRecord(value) ? membersOf(value, levels - 1) : (canonicalize(value) ?? 'null');
  return typeof value === 'object' && value !== null ? kept(texts, value, write) : write();
}

function membersOf(record: Readonly<Record<string, unknown>>, levels: number): string {
  const keys = Object.keys(record).filter((key) => record[key] !== undefined);
  const members = keys.sort().map((key) => `${JSON.stringify(key)}:${textOf(record[key], levels)}`);
  return `{${members.join(',')}}`;
}
