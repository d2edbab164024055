import { z } from 'zod';
import { durationSchema } from '../../files/durations.ts';
import { switchSchema } from '../../files/fields.ts';
import { parseSchedule } from './schedule.ts';

const SCHEDULE_ADVICE = 'give a length of time (3d), a schedule ("Tuesday and Friday 21:00 Europe/Moscow") or none';
const scheduleSchema = z.string(SCHEDULE_ADVICE).refine((text) => parseSchedule(text) !== undefined, SCHEDULE_ADVICE);

/** What the moderator may change in a running game. docs/game-file.md says what each means. */
export const adjustableShape = {
  deadline: scheduleSchema.default('3d'),
  notice: durationSchema.default('12h'),
  questionDeadline: scheduleSchema.optional(),
  grace: durationSchema.default('0'),
  reminders: z
    .preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(durationSchema).max(5))
    .default(['1d']),
  missed: z.enum(['wait', 'fallback', 'bot']).default('wait'),
  substituteAfter: z.int().nonnegative().default(3),
  allowance: durationSchema.default('0'),
  longestAbsence: durationSchema.default('30d'),
  press: z.enum(['signed', 'anonymous', 'public', 'none']).default('signed'),
  review: switchSchema.default(false),
  public: switchSchema.default(false),
};

/** Promises to the players, which the ledger's first entry records. */
const fixedShape = {
  providence: switchSchema.default(false),
  beacon: switchSchema.default(false),
};

export const settingsSchema = z.object({ ...adjustableShape, ...fixedShape });
export type Settings = z.output<typeof settingsSchema>;
