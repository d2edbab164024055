import { parse } from 'yaml';

/** One typed value as YAML. Text that is none stays text, for a schema to refuse in its own words. */
export function readLoosely(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    return text;
  }
}
