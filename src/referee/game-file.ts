/** The file from which a game is created: docs/game-file.md. */

import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { isRecord } from '../base/collections.ts';
import { LANGUAGES } from '../base/phrase.ts';
import { parseAs, readDocument, suggest } from '../files/documents.ts';
import { addressSchema, ID_PATTERN, timezoneSchema } from '../files/fields.ts';
import type { Rules, Scenario } from '../kit/contract.ts';
import { type Fault, throwFaults } from '../kit/faults.ts';
import { findRuleSet, scenarioFor } from '../rule-sets/registry.ts';
import { validating } from '../wording/faults.ts';
import { Voice } from '../wording/voice.ts';
import { SHORTEST_PASSWORD } from './keyring.ts';
import { isPasswordKeyword } from './post/passwords.ts';
import { settingsSchema } from './settings.ts';

const passwordSchema = z
  .string('put the password in quotes, so that it is read as text')
  .trim()
  .min(SHORTEST_PASSWORD, `give at least ${SHORTEST_PASSWORD} characters, or leave it out to have one generated`)
  .max(200)
  .refine((password) => !/[\r\n]/.test(password), 'a password is one line')
  .refine((password) => !isPasswordKeyword(password), 'this would be read as a command; choose another');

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

const gameFileSchema = z.strictObject({
  id: z.string().regex(ID_PATTERN, 'use up to 40 lower-case letters, digits, - and _'),
  rules: z.string(),
  options: z.record(z.string(), z.unknown()).default({}),
  scenario: z.string().optional(),
  position: z.union([z.string(), z.record(z.string(), z.unknown())]).optional(),
  language: personShape.language,
  timezone: personShape.timezone,
  moderator: z.strictObject(personShape),
  players: z
    .array(z.strictObject({ ...personShape, seats: seatsSchema, reports: z.enum(['all', 'digest']).optional() }))
    .default([]),
  observers: z.array(z.strictObject(personShape)).default([]),
  bots: seatsSchema.default([]),
  open: seatsSchema.default([]),
  ...settingsSchema.shape,
});

export type GameFile = z.output<typeof gameFileSchema>;
export type Person = GameFile['moderator'];

/** A game file with all that it points to, read and checked. */
export interface GamePlan {
  readonly file: GameFile;
  readonly scenario: Scenario;
  readonly options: Record<string, unknown>;
  /** Where the game doesn't start from the scenario's opening. */
  readonly position?: unknown;
}

export function readGameFile(path: string): GamePlan {
  return planGame(readDocument(path), path);
}

/** `source` is the file that the input came from, beside which its `scenario` and `position` are looked for. */
export function planGame(input: unknown, source: string): GamePlan {
  const file = parseAs(gameFileSchema, withoutEmptyKeys(input), source);
  const beside = (path: string): string => resolve(dirname(source), path);
  const ruleSet = findRuleSet(file.rules, `${source}: rules`);
  const options = parseAs(ruleSet.options, file.options, `${source}: options`);
  const folder = file.scenario && beside(file.scenario);
  const scenario = scenarioFor(ruleSet.id, folder);
  const rules = validating(folder ?? source, () => ruleSet.load(scenario, options));
  validating(source, () =>
    throwFaults([...seatFaults(file, rules), ...addressFaults(file), ...tableFaults(file, rules)]),
  );
  if (file.position === undefined) return { file, scenario, options };

  const positionSource = typeof file.position === 'string' ? beside(file.position) : `${source}: position`;
  const written = typeof file.position === 'string' ? readDocument(positionSource) : file.position;
  return { file, scenario, options, position: validating(positionSource, () => rules.readPosition(written)) };
}

/** A key with nothing after it, as when its entries are commented out, counts as left out. */
function withoutEmptyKeys(input: unknown): unknown {
  return isRecord(input) ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input;
}

function seatFaults(file: GameFile, rules: Rules): Fault[] {
  const lists = [
    ...file.players.map((player, index) => ({ path: ['players', index, 'seats'], seats: player.seats })),
    { path: ['bots'], seats: file.bots },
    { path: ['open'], seats: file.open },
  ];
  const faults: Fault[] = [];
  const taken = new Set<string>();
  for (const { path, seats } of lists) {
    if (seats.length === 0 && path[0] === 'players')
      faults.push({ path, message: 'give a seat, or list this person under observers' });
    for (const seat of seats) {
      if (!rules.seats.includes(seat))
        faults.push({ path, message: `there is no seat "${seat}"; ${suggest(seat, rules.seats)}` });
      else if (taken.has(seat)) faults.push({ path, message: `the seat ${seat} is given twice` });
      taken.add(seat);
    }
  }
  const left = rules.seats.filter((seat) => !taken.has(seat));
  if (left.length > 0) {
    faults.push({
      path: ['players'],
      message: `nobody holds ${left.join(', ')}; give each to a player, or list it under bots or open`,
    });
  }
  return faults;
}

function addressFaults({ players, observers }: GameFile): Fault[] {
  const people = [
    ...players.map(({ email }, index) => ({ email, path: ['players', index, 'email'] })),
    ...observers.map(({ email }, index) => ({ email, path: ['observers', index, 'email'] })),
  ];
  return people
    .filter(({ email }, index) => people.findIndex((other) => other.email === email) < index)
    .map(({ email, path }) => ({ path, message: `${email} is listed twice; give one entry all of its seats` }));
}

function tableFaults({ players, open }: GameFile, rules: Rules): Fault[] {
  const people = players.length + open.length;
  const seating = rules.seating(people);
  if (people === 0 || people > rules.seats.length || seating.ok) return [];
  return [{ path: ['players'], message: new Voice({ language: 'en', names: rules.names }).say(seating.error) }];
}
