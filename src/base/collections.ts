export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function distinct<T>(list: readonly T[]): T[] {
  return [...new Set(list)];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record with these keys. */
export function byKey<Key extends string, T>(keys: readonly Key[], entry: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, entry(key)])) as Record<Key, T>;
}

/** A record with the items' ids for keys. */
export function byId<Item extends { readonly id: string }, T>(
  items: readonly Item[],
  entry: (item: Item) => T,
): Record<Item['id'], T> {
  return Object.fromEntries(items.map((item) => [item.id, entry(item)])) as Record<Item['id'], T>;
}

export function idsOf<Id extends string>(items: readonly { readonly id: Id }[]): Id[] {
  return items.map((item) => item.id);
}

/** The groups keep the order in which their first members come. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function mapValues<A, B>(
  record: Readonly<Record<string, A>>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** Highest first. Ties keep their order, and each item is measured once. */
export function rankedBy<T>(items: readonly T[], measure: (item: T) => number): T[] {
  const rated = items.map((item) => ({ item, worth: measure(item) }));
  return rated.sort((a, b) => b.worth - a.worth).map(({ item }) => item);
}

/** All that tie for the highest measure. */
export function allBest<T>(items: readonly T[], measure: (item: T) => number): T[] {
  const highest = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === highest);
}

/** What was looked up by an id that a scenario, a position or a parser has already vouched for. */
export function existing<T>(value: T | undefined, id: string): T {
  if (value === undefined) throw new RangeError(`There is nothing called "${id}"`);
  return value;
}

/** Makes a value when it is first wanted. */
export function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

interface Keeper<Key, T> {
  get(key: Key): T | undefined;
  set(key: Key, value: NoInfer<T>): unknown;
}

/** What a map or a cache keeps under a key, which is made and put there if it is missing. */
export function kept<Key, T>(keeper: Keeper<Key, T>, key: Key, make: () => NoInfer<T>): T {
  let value = keeper.get(key);
  if (value === undefined) {
    value = make();
    keeper.set(key, value);
  }
  return value;
}

/** Makes a value once for each object that it is asked of, and keeps it no longer than that object. */
export function oncePer<Key extends object, T extends object>(make: (key: Key) => T): (key: Key) => T {
  const made = new WeakMap<Key, T>();
  return (key) => kept(made, key, () => make(key));
}
