/** Each map leaves megabytes of the rasteriser's own, which V8 doesn't count, and so is in no hurry to collect. */

import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A report's maps leave more than this in the buffers that V8 does count. */
const GROWTH_BYTES = 10_000_000;

const LOOK_MS = 20;

export class MemoryWatch {
  private least = Infinity;
  private collect: (() => void) | undefined;

  /** Watches for as long as some work takes. One mail's maps are already too many to wait for. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    const timer = setInterval(() => this.relieve(), LOOK_MS);
    try {
      return await work();
    } finally {
      clearInterval(timer);
    }
  }

  /** Collects the garbage if the memory outside the heap has grown much since it last did. */
  private relieve(): void {
    const size = getHeapStatistics().external_memory;
    this.least = Math.min(this.least, size);
    if (size - this.least < GROWTH_BYTES) return;
    this.collect ??= collector();
    this.collect();
    this.least = size;
  }
}

function collector(): () => void {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc');
}
