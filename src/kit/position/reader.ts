import { z } from 'zod';
import { checking, type Faults } from '../faults.ts';
import { type Laying, layOver } from './overlay.ts';

export type Base = 'opening' | 'empty';

const inputSchema = z.looseObject({ base: z.enum(['opening', 'empty']).optional() });

/** What a case, a game file or a moderator's edit gave. */
export interface GivenPosition {
  readonly base: Base | undefined;
  readonly patch: Readonly<Record<string, unknown>>;
}

/** How a game's positions are read, step by step. `Written` is what a file may say, and `Position` what that means. */
export interface PositionForm<Written, Position = Written> extends Laying {
  /** What lies under the input. One with no base is a whole position, such as the rules themselves gave. */
  under(base: Base | undefined): unknown;
  readonly schema: z.ZodType<Written>;
  /** Faults that would trip up the steps after it, such as ids that the scenario doesn't have. */
  checkIds?(written: Written, faults: Faults): void;
  /** Fills in whatever was left out or follows from the rest. */
  complete(written: Written, given: GivenPosition): Position;
  /** Faults of a position that no game could come to. */
  check?(position: Position, faults: Faults): void;
}

const schemas = new WeakMap<object, z.ZodType>();

/** The desk makes its forms from this. A `readPosition` that was written by hand has none. */
export function schemaReadBy(readPosition: (input: unknown) => unknown): z.ZodType | undefined {
  return schemas.get(readPosition);
}

/** Gives the `readPosition` of the contract. */
export function positionReader<Written, Position>(form: PositionForm<Written, Position>): (input: unknown) => Position {
  const read = (input: unknown): Position => {
    const { base, ...patch } = inputSchema.parse(input);
    const written = form.schema.parse(layOver(form.under(base), patch, form));
    checking((faults) => form.checkIds?.(written, faults));
    const position = form.complete(written, { base, patch });
    checking((faults) => form.check?.(position, faults));
    return position;
  };
  schemas.set(read, form.schema);
  return read;
}
