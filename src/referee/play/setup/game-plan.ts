/** The file from which a game is created: docs/game-file.md. */

import { z } from 'zod';
import { LANGUAGES } from '../../../base/phrase.ts';
import { addressSchema, ID_PATTERN, switchSchema, timezoneSchema } from '../../../files/fields.ts';
import { AUCTION_KINDS } from '../../../kit/auction-terms.ts';
import type { Scenario } from '../../../kit/contract.ts';
import { SHORTEST_PASSWORD } from '../../game/keyring.ts';
import { chosenNameSchema } from '../../game/member.ts';
import { settingsSchema } from '../../game/settings.ts';

const passwordSchema = z
  .string('put the password in quotes, so that it is read as text')
  .trim()
  .min(SHORTEST_PASSWORD, `give at least ${SHORTEST_PASSWORD} characters, or leave it out to have one generated`)
  .max(200)
  .refine((password) => !/[\r\n]/.test(password), 'a password is one line');

const personShape = {
  email: addressSchema,
  password: passwordSchema.optional(),
  language: z.string().toLowerCase().pipe(z.enum(LANGUAGES)).optional(),
  timezone: timezoneSchema.optional(),
};

const seatsSchema = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  z.array(z.string().trim().toLowerCase()),
);

const playerSchema = z.strictObject({
  ...personShape,
  name: chosenNameSchema.optional(),
  seats: seatsSchema.default([]),
  reports: z.enum(['all', 'digest']).optional(),
});

const writtenSchema = z.strictObject({
  id: z.string().regex(ID_PATTERN, 'use up to 40 lower-case letters, digits, - and _'),
  rules: z.string(),
  options: z.record(z.string(), z.unknown()).default({}),
  scenario: z.string().optional(),
  position: z.union([z.string(), z.record(z.string(), z.unknown())]).optional(),
  language: personShape.language,
  timezone: personShape.timezone,
  moderator: z.preprocess((value) => (value === 'none' ? undefined : value), z.strictObject(personShape).optional()),
  players: z.array(playerSchema).default([]),
  observers: z.array(z.strictObject(personShape)).default([]),
  bots: seatsSchema.default([]),
  open: seatsSchema.default([]),
  auction: z.preprocess((value) => (value === 'none' ? undefined : value), z.enum(AUCTION_KINDS).optional()),
  ...settingsSchema.shape,
  beacon: switchSchema.optional(),
});

/** A moderator who plays is most often the host as well, who could try orders against dice with no beacon. */
export const gameFileSchema = writtenSchema.transform((file) => ({
  ...file,
  beacon: file.beacon ?? file.players.some(({ email }) => email === file.moderator?.email),
}));

export type GameFile = z.output<typeof gameFileSchema>;

export type Person = GameFile['observers'][number];

/** A game file with all that it points to, read and checked. */
export interface GamePlan {
  readonly file: GameFile;
  readonly scenario: Scenario;
  readonly options: Record<string, unknown>;
  /** Where the game doesn't start from the scenario's opening. */
  readonly position?: unknown;
}
