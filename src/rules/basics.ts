/** Small things that every game needs. */

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function distinct<T>(list: readonly T[]): T[] {
  return [...new Set(list)];
}

/** The starts, and all that any number of steps from them leads to. */
export function reachable<T>(starts: readonly T[], stepsFrom: (place: T) => readonly T[]): Set<T> {
  const reached = new Set(starts);
  for (const place of reached) {
    for (const next of stepsFrom(place)) reached.add(next);
  }
  return reached;
}
