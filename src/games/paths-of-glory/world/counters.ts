/** A counter is written as in orders: its unit's id, in brackets when it is reduced. */
export type Counter = string;

export function isReduced(counter: Counter): boolean {
  return counter.startsWith('(');
}

export function unitId(counter: Counter): string {
  return isReduced(counter) ? counter.slice(1, -1) : counter;
}

export function reduced(counter: Counter): Counter {
  return `(${unitId(counter)})`;
}

/** Corps are alike, so lists of counters are multisets: each of `taken` removes one match. */
export function without<T>(list: readonly T[], taken: readonly T[]): T[] {
  const left = [...list];
  for (const item of taken) {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** As a plain `sort` does it, so that no locale changes a ruling. */
export function alphabetically(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
