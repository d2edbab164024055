import { DateTime } from 'luxon';
import { later, parseDuration } from '../../files/durations.ts';
import { timezoneOf } from '../../files/fields.ts';

export type Schedule =
  { readonly kind: 'none' } | { readonly kind: 'duration'; readonly milliseconds: number } | WeeklySchedule;

interface WeeklySchedule {
  readonly kind: 'weekly';
  /** 1 is Monday. */
  readonly weekdays: readonly number[];
  readonly hour: number;
  readonly minute: number;
  readonly zone: string;
}

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

const DAY_WORDS: readonly (readonly [RegExp, readonly number[]])[] = [
  [/^(mon(days?)?|пн|понедельник|월(요일)?)$/, [1]],
  [/^(tue(s|sdays?)?|вт|вторник|화(요일)?)$/, [2]],
  [/^(wed(nesdays?)?|ср|сред[ау]|수(요일)?)$/, [3]],
  [/^(thu(rs?|rsdays?)?|чт|четверг|목(요일)?)$/, [4]],
  [/^(fri(days?)?|пт|пятниц[ау]|금(요일)?)$/, [5]],
  [/^(sat(urdays?)?|сб|суббот[ау]|토(요일)?)$/, [6]],
  [/^(sun(days?)?|вс|воскресенье|일(요일)?)$/, [7]],
  [/^(weekdays|будни|평일)$/, [1, 2, 3, 4, 5]],
  [/^(daily|day|ежедневно|매일)$/, EVERY_DAY],
];

const FILLER = /^(and|at|every|on|и|в|во|&|)$/;

/** Reads "3d", "none" or "Tuesday and Friday 21:00 Europe/Moscow". */
export function parseSchedule(text: string): Schedule | undefined {
  const milliseconds = parseDuration(text);
  if (milliseconds !== undefined) return milliseconds === 0 ? { kind: 'none' } : { kind: 'duration', milliseconds };

  const words = text.trim().split(/[\s,]+/);
  const zone = timezoneOf(words.pop() ?? '');
  const time = /^([01]?\d|2[0-3]):([0-5]\d)$/.exec(words.pop() ?? '');
  const dayWords = words.map((word) => word.toLowerCase()).filter((word) => !FILLER.test(word));
  const days = dayWords.map((word) => DAY_WORDS.find(([spelling]) => spelling.test(word))?.[1]);
  if (!zone || !time || days.length === 0 || days.includes(undefined)) return undefined;
  const weekdays = days.flatMap((each) => each ?? []);
  return { kind: 'weekly', weekdays, hour: Number(time[1]), minute: Number(time[2]), zone };
}

/** The deadline of a turn that is called at `from`. A weekly slot that gives less than `notice` is passed over. */
export function deadlineAfter(schedule: Schedule, from: string, notice: number): string | undefined {
  if (schedule.kind === 'none') return undefined;
  if (schedule.kind === 'duration') return later(from, schedule.milliseconds);
  return nextSlot(schedule, DateTime.fromISO(later(from, notice), { zone: schedule.zone }));
}

/** A deadline that a pause has moved, put off to the schedule's next slot. */
export function onSchedule(schedule: Schedule | undefined, deadline: string): string {
  if (schedule?.kind !== 'weekly') return deadline;
  return nextSlot(schedule, DateTime.fromISO(later(deadline, -1), { zone: schedule.zone }));
}

/** The same, but on any day: a short outage must not cost a week. */
export function atUsualHour(schedule: Schedule | undefined, deadline: string): string {
  return schedule?.kind === 'weekly' ? onSchedule({ ...schedule, weekdays: EVERY_DAY }, deadline) : deadline;
}

function nextSlot({ weekdays, hour, minute }: WeeklySchedule, earliest: DateTime): string {
  for (let days = 0; ; days += 1) {
    // Calendar days in the schedule's own zone, so that 21:00 stays 21:00 when the clocks change.
    const slot = earliest.startOf('day').plus({ days }).set({ hour, minute });
    if (weekdays.includes(slot.weekday) && slot > earliest) return slot.toJSDate().toISOString();
  }
}
