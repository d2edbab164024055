/** Of a value that repeats, as a longitude does every 360, the repeat that is nearest to another value. */
export function nearestRepeat(value: number, to: number, period: number): number {
  return value - period * Math.round((value - to) / period);
}
