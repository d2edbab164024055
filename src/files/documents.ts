/** Reads the YAML and JSON files that people write, and says what is wrong with them by file, key and reason. */

import { readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { closest, distance } from 'fastest-levenshtein';
import { parseAllDocuments, type YAMLError } from 'yaml';
import { z } from 'zod';
import { codeOf, InputError, messageOf } from './errors.ts';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, and a file is wanted',
  EACCES: 'this user may not read it',
};

export function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`${file}: ${READ_FAULTS[codeOf(error) ?? ''] ?? messageOf(error)}`);
  }
}

/** UTF-8, or UTF-16 under its byte order mark. Any other encoding would have to be guessed, so it is refused. */
export function readText(file: string): string {
  const bytes = readBytes(file);
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    // No text has zeros in it, though UTF-16 read as UTF-8 does.
    if (!text.includes('\0')) return text;
  } catch {
    // The bytes don't fit the encoding.
  }
  throw new InputError(`${file}: the text is not in UTF-8. Save it again with the encoding UTF-8.`);
}

/** Every document of a YAML or JSON file. */
export function readDocuments(file: string): unknown[] {
  // Text pasted from a web page brings no-break spaces, which YAML takes for letters.
  const text = readText(file)
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u200b\ufeff]|\cZ$/g, '');
  const documents = parseAllDocuments(text, { prettyErrors: true, merge: true, logLevel: 'silent' }).map((document) => {
    const [error] = document.errors;
    if (error) throw new InputError(`${file}: ${describeSyntax(error)}`);
    try {
      return document.toJS();
    } catch (fault) {
      throw new InputError(`${file}: ${messageOf(fault)}`);
    }
  });
  return documents.filter((document) => document !== null);
}

/** The parser's own message quotes the line, which may hold a password. */
function describeSyntax(error: YAMLError): string {
  const [reason = ''] = error.message.split(/ at line \d+|\n/);
  const cure =
    error.code === 'TAB_AS_INDENT' ? 'Indent with spaces.' : 'Check the indentation, quotes and brackets there.';
  return `line ${error.linePos?.[0].line ?? 1}: ${reason}. ${cure}`;
}

export function readDocument(file: string): unknown {
  const documents = readDocuments(file);
  if (documents.length === 0) throw new InputError(`${file}: the file is empty`);
  if (documents.length > 1)
    throw new InputError(`${file}: it holds ${documents.length} documents parted by "---"; keep one`);
  return documents[0];
}

export function parseAs<Schema extends z.ZodType>(schema: Schema, input: unknown, source: string): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return parsed.data;
  throw new InputError(parsed.error.issues.map((issue) => `${source}: ${describeIssue(issue)}`).join('\n'));
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'this key is missing';
  if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return undefined;
  const known = Object.keys(issue.inst.shape);
  return issue.keys.map((key) => `unknown key "${key}"; ${suggest(key, known)}`).join('; ');
}

/** "did you mean…" where one choice is near, and the choices otherwise. */
export function suggest(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'there is nothing to choose from';
  const nearest = closest(typed.toLowerCase(), choices);
  return distance(typed.toLowerCase(), nearest) <= 2
    ? `did you mean "${nearest}"?`
    : `choose from ${choices.join(', ')}`;
}

export function describeIssue(issue: z.core.$ZodIssue, under: readonly PropertyKey[] = []): string {
  const key = z.core.toDotPath([...under, ...issue.path]);
  return key === '' ? issue.message : `${key}: ${issue.message}`;
}
