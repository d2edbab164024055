/** The number that a die had to make, for the audit's hits and luck. */
export type Target = { readonly atMost: number } | { readonly atLeast: number };

export interface Throw {
  /** What the dice are for. With `place` and `by` it names their stream. */
  readonly kind: string;
  readonly place?: string;
  readonly by: string;
  readonly sides: number;
  /** The lowest face. Default 1. */
  readonly min?: number;
  /** Default 1. */
  readonly count?: number;
  readonly target?: Target;
}

export interface Roll {
  readonly kind: string;
  /** Empty where the throw has no place. */
  readonly place: string;
  readonly by: string;
  readonly min: number;
  readonly sides: number;
  readonly faces: readonly number[];
  readonly target?: Target;
}

export type Stream = Pick<Roll, 'kind' | 'place' | 'by' | 'min' | 'sides'>;

/** Gives die number `index` of a stream. */
type FaceSource = (stream: Stream, index: number) => number;

/** The dice of one resolution. Every throw is logged. */
export class Dice {
  private readonly log: Roll[] = [];
  private readonly thrown = new Map<string, number>();

  constructor(private readonly source: FaceSource) {}

  /** In the order thrown. */
  get rolls(): readonly Roll[] {
    return this.log;
  }

  roll({ kind, place = '', by, sides, min = 1, count = 1, target }: Throw): readonly number[] {
    if (count === 0) return [];
    const stream = { kind, place, by, min, sides };
    const name = streamName(stream);
    const first = this.thrown.get(name) ?? 0;
    const faces: number[] = [];
    while (faces.length < count) faces.push(this.source(stream, first + faces.length));
    this.thrown.set(name, first + count);
    this.log.push(target ? { kind, place, by, min, sides, faces, target } : { kind, place, by, min, sides, faces });
    return faces;
  }

  rollOne(request: Omit<Throw, 'count'>): number {
    return this.roll({ ...request, count: 1 })[0] as number;
  }

  /** A random pick: one die with faces 1 to N over the ids in alphabetical order. */
  pick<Id extends string>(request: Pick<Throw, 'kind' | 'place' | 'by'>, ids: readonly Id[]): Id {
    if (ids.length === 0) throw new RangeError(`Nothing to pick from for "${request.kind}"`);
    const face = this.rollOne({ ...request, sides: ids.length });
    return ids.toSorted()[face - 1] as Id;
  }
}

export function streamName({ kind, place, by }: Pick<Stream, 'kind' | 'place' | 'by'>): string {
  return `${kind}/${place}/${by}`;
}

export function isHit(face: number, target: Target): boolean {
  return 'atMost' in target ? face <= target.atMost : face >= target.atLeast;
}
