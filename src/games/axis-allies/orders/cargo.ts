/** The `with` of a `move`, which picks transports by their cargo. */

import { counted, type Force, Lexicon, minus, placeName, refuse, sizeOf, type Written } from '../../../kit/index.ts';
import { lackingIn } from '../rules/losses.ts';
import type { Cursor, Out } from './links.ts';
import type { Movers } from './travel.ts';
import { writeSelection } from './written-units.ts';

const CARGO_WORDS = { with: ['с', '함께', 'со'], none: ['нет', '없음', 'nothing'] };
const CARGO = Lexicon.ofKeywords(CARGO_WORDS);

export function readCargo<Unit extends string>(line: Cursor, readForce: () => Force<Unit>): Force<Unit> | undefined {
  if (!line.acceptKeyword(CARGO, 'with')) return undefined;
  return line.acceptKeyword(CARGO, 'none') ? ({} as Force<Unit>) : readForce();
}

export function writeCargo(out: Out, cargo: Force | undefined): Written {
  const requests = Object.entries(cargo ?? {}).map(([unit, count = 0]) => ({ unit, count }));
  return cargo && [out.keyword(CARGO_WORDS, 'with'), writeSelection(out, requests) || out.keyword(CARGO_WORDS, 'none')];
}

interface Voyage extends Movers {
  readonly from: string;
  readonly cargo: Force;
}

/** The transports whose whole cargo is the line's; or else so many that together carry just that, tried in their order. */
export function carrying<Transport>(
  transports: readonly Transport[],
  cargoOf: (transport: Transport) => Force,
  { units, from, cargo }: Voyage,
  rule: string,
): Transport[] {
  const asked = units === 'all' ? 'all' : units.find((request) => request.unit === 'transport')?.count;
  if (!asked) refuse('axis-allies.with-needs-transport', {}, rule);
  const count = asked === 'all' ? 1 : asked;
  const fitsIn = (wanted: Force, transport: Transport): boolean => lackingIn(wanted, cargoOf(transport)).length === 0;
  const alike = transports.filter((each) => fitsIn(cargo, each) && sizeOf(cargoOf(each)) === sizeOf(cargo));
  if (alike.length >= count) return alike;

  const together: Transport[] = [];
  let wanted = cargo;
  for (const transport of transports) {
    if (together.length === count || !fitsIn(wanted, transport)) continue;
    together.push(transport);
    wanted = minus(wanted, cargoOf(transport));
  }
  if (together.length === count && sizeOf(wanted) === 0) return together;
  return refuse('axis-allies.no-such-cargo', { place: placeName(from), force: counted(cargo) }, rule);
}
