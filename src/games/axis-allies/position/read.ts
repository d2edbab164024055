import { type Force, type Forces, only, sizeOf } from '../../../kit/index.ts';
import type { Cargo } from '../world/cargo.ts';

/** A space's units and cargo as a file gives them, less all that count for nothing. */
export function contentsOf<Power extends string, Unit extends string>(
  written: { readonly units?: Forces<Power, Unit> | null; readonly cargo?: readonly Cargo<Power, Unit>[] | null },
  kinds: readonly Unit[],
): { units: Forces<Power, Unit>; cargo: Cargo<Power, Unit>[] } {
  const withoutZeros = (forces: Forces<Power, Unit>): Forces<Power, Unit> => {
    const present = Object.entries<Force<Unit> | undefined>(forces).filter(([, force]) => sizeOf(force) > 0);
    return Object.fromEntries(present.map(([power, force]) => [power, only(force, kinds)])) as Forces<Power, Unit>;
  };
  const cargo = (written.cargo ?? []).map(({ transport, units }) => ({ transport, units: withoutZeros(units) }));
  return {
    units: withoutZeros(written.units ?? ({} as Forces<Power, Unit>)),
    cargo: cargo.filter(({ units }) => Object.keys(units).length > 0),
  };
}

export function standingOf(
  written: Readonly<Record<string, readonly string[]>> | null = {},
): Record<string, readonly string[]> {
  return Object.fromEntries(Object.entries(written ?? {}).filter(([, lines]) => lines.length > 0));
}
