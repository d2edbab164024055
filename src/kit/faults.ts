import { z } from 'zod';
import type { Phrase } from '../base/phrase.ts';

export interface Fault {
  readonly path: readonly (string | number)[];
  /** A phrase reaches the moderator in their own language, and a string as it is. */
  readonly message: Phrase | string;
}

export function faultIf(isWrong: unknown, path: Fault['path'], message: Fault['message']): Fault[] {
  return isWrong ? [{ path, message }] : [];
}

/** Throws the faults of a scenario or position, if there are any, as the ZodError that the contract promises. */
export function throwFaults(faults: readonly Fault[]): void {
  if (faults.length === 0) return;
  throw new z.ZodError(faults.map(({ path, message }) => ({ code: 'custom', path: [...path], ...saying(message) })));
}

/** Gives a schema's `refine` its reason. */
export function saying(reason: Fault['message']): { message: string; params?: { reason: Phrase } } {
  return typeof reason === 'string' ? { message: reason } : { message: reason.code, params: { reason } };
}
