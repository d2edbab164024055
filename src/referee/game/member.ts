/** What the referee remembers of each person who has a part in a game. */

import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { LANGUAGES } from '../../base/phrase.ts';
import type { MemberRow } from '../../store/schema.ts';

/** A message that was only checked, or is in doubt, which `confirm` submits. */
const checkSchema = z.object({
  /** Of our answer to it. */
  mailHash: z.string(),
  n: z.int(),
  /** Null where the check found faults, and missing once it is too old. */
  text: z.string().nullish(),
  newPassword: z.string().optional(),
  /** The numbers of its lines that may be a quote. */
  suspects: z.array(z.int()).optional(),
  /** Its orders are held in the turn, and it lapses with them. */
  isHeld: z.boolean().optional(),
  /** For the moderator's acts: the game's stamp when they were previewed, and whether they have been confirmed since. */
  stamp: z.string().optional(),
  isDone: z.boolean().optional(),
});
export type Check = z.infer<typeof checkSchema>;

export const LONGEST_NAME = 40;

/** What a person is called in the results, where a number in brackets tells namesakes apart. */
export const chosenNameSchema = z
  .string('put the name in quotes, so that it is read as text')
  .overwrite((typed) => typed.normalize().replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim())
  .max(LONGEST_NAME, `a name has at most ${LONGEST_NAME} characters`)
  .regex(/[\p{L}\p{N}]/u, 'a name needs a letter or a digit')
  .refine((name) => !/\S ?@ ?\S+\.\S/.test(name.normalize('NFKC')), 'a name is shown to all, so it may hold no address')
  .refine((name) => !/\(\d+\)$/.test(name), 'a name may not end in a number in brackets');

const memberDetailsSchema = z.object({
  /** An applicant has yet to confirm its address. A former member's secrets no longer work. */
  role: z.enum(['player', 'moderator', 'observer', 'applicant', 'former']),
  /** For an applicant, the seats asked for. */
  seats: z.array(z.string()).default([]),
  name: z.string().optional(),
  language: z.enum(LANGUAGES).default('en'),
  timezone: z.string().default('UTC'),
  /** An HMAC under the home's key. */
  password: z.string(),
  /** Mailed after a reset. It replaces the old one when it is first used, so a forged reset locks nobody out. */
  resetPassword: z.string().optional(),
  passwordAlways: z.boolean().default(false),
  /** Mails in this member's name that proved nothing, or gave a wrong password, since the last right one. */
  failures: z.int().default(0),
  /** When each way back in was last mailed: a new password, and a letter to reply to. */
  resetAt: z.string().optional(),
  askedToReplyAt: z.string().optional(),
  /** Rises to retire every token given out so far. */
  epoch: z.int().default(0),
  digestOnly: z.boolean().default(false),
  /** The latest turn that this member has had a report of. */
  reportedThrough: z.int().default(-1),
  /** The latest turn in which this member was due. */
  movedIn: z.int().default(0),
  /** The `Date:` of the last mail whose orders were taken or held. */
  lastWrittenAt: z.string().optional(),
  /** The messages that were only checked, oldest first. */
  drafts: z.array(checkSchema).default([]),
  /** For each of the last few mails, a keyed hash of each line, by which a quote of it is known. */
  recentMails: z.array(z.string()).default([]),
  /** Standing orders that came during a review, one list a mail. They are taken when it ends. */
  deferred: z.array(z.object({ seat: z.string(), lines: z.array(z.string()) })).default([]),
  allowanceUsed: z.number().default(0),
  /** `since` is the start of an earlier absence from which this one runs on. */
  away: z.object({ from: z.string(), until: z.string(), since: z.string().optional() }).optional(),
  /** In milliseconds, up to `onMoveSince`. */
  timeOnMove: z.number().default(0),
  onMoveSince: z.string().optional(),
  /** For a former member: they were the moderator, and may have seen every secret. */
  hasModerated: z.boolean().optional(),
  /** For an applicant: the member whose new address this is. */
  replaces: z.string().optional(),
  appliedAt: z.string().optional(),
});

export type MemberDetails = z.input<typeof memberDetailsSchema>;
export type Member = z.output<typeof memberDetailsSchema> & { readonly id: string; address: string };

export function newMember(address: string, details: MemberDetails): Member {
  return { ...memberDetailsSchema.parse(details), id: randomBytes(8).toString('hex'), address };
}

export function readMember(row: MemberRow): Member {
  return { ...memberDetailsSchema.parse(JSON.parse(row.details)), id: row.id, address: row.address };
}
