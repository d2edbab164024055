/** A game's options as `--option KEY=VALUE` gives them. */

import { parse } from 'yaml';
import { parseAs } from '../files/documents.ts';
import { InputError } from '../files/errors.ts';
import { findRuleSet } from '../rule-sets/registry.ts';

export interface OptionFlags {
  /** Each is `KEY=VALUE`. */
  readonly option?: readonly string[];
}

/** Every option of the rule set: those that were given, and the defaults of the rest. */
export function gameOptions(rulesId: string, { option = [] }: OptionFlags): Record<string, unknown> {
  const entries = option.map(entryOf);
  const [twice] = entries.find(([key], index) => entries.findIndex(([other]) => other === key) < index) ?? [];
  if (twice !== undefined) throw new InputError(`--option: ${twice} is given twice`);
  return parseAs(findRuleSet(rulesId, '--rules').options, Object.fromEntries(entries), '--option');
}

function entryOf(text: string): [key: string, value: unknown] {
  const [, key, value] = /^\s*([^=\s]+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InputError(`--option: write "${text}" as KEY=VALUE`);
  try {
    return [key, parse(value, { logLevel: 'error' })];
  } catch {
    throw new InputError(`--option: ${key}: "${value}" can't be read. Check its quotes and brackets.`);
  }
}
