/** What Linux knows of another process. */

import { readdirSync, readFileSync } from 'node:fs';
import { sum } from './figures.ts';

/** The most memory that it has ever held. */
export function peakMegabytes(pid: number): number {
  const [, kibibytes] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}

export function cpuMilliseconds(pid: number): number {
  const threads = readdirSync(`/proc/${pid}/task`);
  const nanoseconds = threads.map((id) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8'), 10),
  );
  return sum(nanoseconds) / 1e6;
}
