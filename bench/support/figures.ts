export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

const NUMBER = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function lineOf(figure: Figure): string {
  const measured = `${NUMBER.format(figure.value).padStart(8)} ${figure.unit.padEnd(8)}`;
  return `  ${figure.what.padEnd(62)}${measured}${verdictOn(figure)}`.trimEnd();
}

function verdictOn({ value, atMost, atLeast }: Figure): string {
  if (atMost !== undefined) return `at most ${atMost}: ${value <= atMost ? 'met' : 'MISSED'}`;
  if (atLeast !== undefined) return `at least ${atLeast}: ${value >= atLeast ? 'met' : 'MISSED'}`;
  return '';
}

/** In milliseconds, user and system, of every thread: the garbage collector's and the rasteriser's count too. */
export async function cpuOf(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] as number;
}
