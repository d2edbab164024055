/** The faults that a rule set finds in a scenario or a position, in words. */

import { z } from 'zod';
import type { Phrase } from '../base/phrase.ts';
import { phrase } from '../base/phrase.ts';
import { failure, type Result, success } from '../base/result.ts';
import { describeIssue } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { Voice, type VoiceSettings } from './voice.ts';

interface FaultWording extends Partial<VoiceSettings> {
  /** The key under which the input stands in its file. */
  readonly under?: readonly PropertyKey[];
}

/** Runs something that throws a ZodError, and gives each fault as "key: reason". */
export function tryReading<T>(read: () => T, { under, ...settings }: FaultWording = {}): Result<T, string[]> {
  const voice = new Voice({ language: 'en', ...settings });
  // zod words its own faults as it finds them, and takes their language from a global setting.
  const { localeError } = z.config();
  z.config(z.locales[voice.language]());
  try {
    return success(read());
  } catch (error) {
    if (!(error instanceof z.core.$ZodError)) throw error;
    return failure(error.issues.map((issue) => describeIssue({ ...issue, message: reasonOf(issue, voice) }, under)));
  } finally {
    z.config({ localeError });
  }
}

/** The same, with the faults thrown as one message about `source`. */
export function validating<T>(source: string, read: () => T, wording: FaultWording = {}): T {
  const result = tryReading(read, wording);
  if (result.ok) return result.value;
  throw new InputError(result.error.map((fault) => `${source}: ${fault}`).join('\n'));
}

function reasonOf(issue: z.core.$ZodIssue, voice: Voice): string {
  // zod would say "expected int, received number".
  if (issue.code === 'invalid_type' && issue.expected === 'int') return voice.say(phrase('faults.not-whole'));
  const reason: Phrase | undefined = issue.code === 'custom' ? issue.params?.reason : undefined;
  return reason ? voice.say(reason) : issue.message;
}
