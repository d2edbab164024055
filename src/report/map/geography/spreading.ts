import { type Cells, cellsBeside, emptyCells, NOBODY, type Size, WATER, wallIn } from './grid.ts';

interface Spreading {
  /** A step must stay in its zone. The outermost cells are in a zone of their own. */
  readonly zones: Cells;
  /** The cost of entering each cell, about `EVEN_GOING`. */
  readonly going?: Uint8Array;
  /** How many cells an owner spreads. */
  readonly reach: (owner: number) => number;
}

const EVEN_GOING = 8;
const LONGEST_STEP = 64;

/** Grows every owner's cells into unowned ones, nearest first: Voronoi cells by walking distance (Dial's algorithm). */
export function spread(owners: Cells, { width }: Size, { zones, going, reach }: Spreading): void {
  const steps = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
  const costs = new Int32Array(owners.length);
  const queues: number[][] = Array.from({ length: LONGEST_STEP }, () => []);
  queues[0] = cellsBeside(owners, width, NOBODY);
  let waiting = queues[0].length;

  const stepFrom = (cell: number, cost: number): void => {
    const owner = owners[cell] as number;
    if (cost >= reach(owner) * EVEN_GOING) return;
    for (let way = 0; way < 8; way += 1) {
      const next = cell + (steps[way] as number);
      if (zones[next] !== zones[cell]) continue;
      const entry = going ? (going[next] as number) : EVEN_GOING;
      const total = cost + (way < 4 ? entry : Math.round(entry * Math.SQRT2));
      if (owners[next] !== NOBODY && total >= (costs[next] as number)) continue;
      owners[next] = owner;
      costs[next] = total;
      queues[total % LONGEST_STEP]?.push(next);
      waiting += 1;
    }
  };

  for (let cost = 0; waiting > 0; cost += 1) {
    const queue = queues[cost % LONGEST_STEP] as number[];
    for (const cell of queue) if (costs[cell] === cost) stepFrom(cell, cost);
    waiting -= queue.length;
    queue.length = 0;
  }
}

/** Zones under which an owner spreads over land and water alike. */
export function openZones(size: Size): Cells {
  return wallIn(emptyCells(size, 0), size, NOBODY);
}

/** Made-up hills and plains, which make borders on land wander as real ones do. Water stays even. */
export function roughGoing({ width, height }: Size, elements?: Cells): Uint8Array {
  const going = new Uint8Array(width * height).fill(EVEN_GOING);
  const wave = (index: number): number => Math.sin(index * 0.31) + Math.sin(index * 0.127 + 1);
  const waves = Float32Array.from({ length: 3 * (width + height) }, (_, index) => wave(index));
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      if (elements?.[y * width + x] === WATER) continue;
      const hill = (waves[x + (y >> 1)] as number) * (waves[y + ((width - x) >> 1)] as number);
      going[y * width + x] = Math.max(3, Math.round(EVEN_GOING + 2.5 * hill));
    }
  }
  return going;
}
