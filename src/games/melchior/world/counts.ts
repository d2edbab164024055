/** Units or goods by id. Counts are multiples of a half, which binary floating point holds exactly. */
export type Counts = Record<string, number>;

export const HALF = 0.5;

/** Changes one count, and drops it at zero. */
export function adjust(counts: Counts, id: string, change: number): void {
  const count = (counts[id] ?? 0) + change;
  if (count > 0) counts[id] = count;
  else delete counts[id];
}

export function addAll(counts: Counts, added: Readonly<Counts>): void {
  for (const [id, count] of Object.entries(added)) adjust(counts, id, count);
}

export function removeAll(counts: Counts, removed: Readonly<Counts>): void {
  for (const [id, count] of Object.entries(removed)) adjust(counts, id, -count);
}

/** What is left, where more may be removed than there is. */
export function without(counts: Readonly<Counts>, removed: Readonly<Counts>): Counts {
  const rest = { ...counts };
  removeAll(rest, removed);
  return rest;
}

export function pick<T>(record: Record<string, T>, fits: (id: string, value: T) => boolean): Record<string, T> {
  const picked: Record<string, T> = {};
  for (const id in record) {
    const value = record[id] as T;
    if (fits(id, value)) picked[id] = value;
  }
  return picked;
}

export function covers(counts: Readonly<Counts>, wanted: Readonly<Counts>): boolean {
  return Object.entries(wanted).every(([id, count]) => (counts[id] ?? 0) >= count);
}

/** Deals `total` units round a list (Y1, Y3). */
export function dealt(cycle: readonly string[], total: number): Counts {
  const counts: Counts = {};
  for (let index = 0; index < total && cycle.length > 0; index += 1) {
    adjust(counts, cycle[index % cycle.length] as string, Math.min(1, total - index));
  }
  return counts;
}

/** The id with the least `measure`. A tie goes to the first in alphabetical order. */
export function leastBy(ids: readonly string[], measure: (id: string) => number): string | undefined {
  return ids.toSorted().sort((a, b) => measure(a) - measure(b))[0];
}

export function greatestBy(ids: readonly string[], measure: (id: string) => number): string | undefined {
  return leastBy(ids, (id) => -measure(id));
}
