/** The starts, and all that any number of steps from them leads to. */
export function reachable<T>(starts: readonly T[], stepsFrom: (place: T) => readonly T[]): Set<T> {
  const reached = new Set(starts);
  for (const place of reached) {
    for (const next of stepsFrom(place)) reached.add(next);
  }
  return reached;
}
