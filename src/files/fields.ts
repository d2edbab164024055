/** Values that several of the host's files share. */

import { IANAZone } from 'luxon';
import { z } from 'zod';
import { plainAddress } from './addresses.ts';

export const ID_PATTERN = /^[a-z0-9_-]{1,40}$/;

export const addressSchema = z
  .string()
  .trim()
  .overwrite(plainAddress)
  .pipe(
    z.email({ pattern: z.regexes.html5Email, error: 'give a bare mail address, such as ann@example.org' }).max(254),
  );

/** A zone as the IANA list spells it, from any capitalisation. */
export function timezoneOf(text: string): string | undefined {
  const typed = text.trim();
  if (!/^[a-z]/i.test(typed) || !IANAZone.isValidZone(typed)) return undefined;
  const resolved = new Intl.DateTimeFormat('en', { timeZone: typed }).resolvedOptions().timeZone;
  // Node answers Europe/Kyiv with its old name, which a player would rather not see.
  return resolved.toLowerCase() === typed.toLowerCase() || !typed.includes('/') ? resolved : typed;
}

export const timezoneSchema = z.string().transform((text, context) => {
  const zone = timezoneOf(text);
  if (!zone) context.addIssue({ code: 'custom', message: `"${text}" is no time zone; give one such as Europe/Vienna` });
  return zone ?? z.NEVER;
});

/** YAML 1.2 takes yes and no for words, and people mean them as true and false. */
export const switchSchema = z.union([z.boolean(), z.stringbool()], 'give true or false');
