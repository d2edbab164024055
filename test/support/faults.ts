import { LANGUAGES } from '../../src/base/phrase.ts';
import { tryReading } from '../../src/wording/faults.ts';

/** The faults that reading a scenario or position finds, one a line, in English. Each must have wording in every language. */
export function faultsOf(read) {
  const [english, ...others] = LANGUAGES.map((language) => tryReading(read, { language, strict: true }).error ?? []);
  const unworded = english.find((fault) => others.some((faults) => faults.includes(fault)));
  if (unworded) throw new Error(`This fault reaches every moderator in English: ${unworded}`);
  return english.join('\n');
}
