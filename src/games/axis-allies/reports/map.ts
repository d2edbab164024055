import type { Board, Feature, Force, MapForce, SpaceState, UnitFigure } from '../../../kit/index.ts';
import { counted, countOf, distinct, only, phrase, sizeOf, sumOf } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';
import type { BaseWorld } from '../world/world.ts';

/** `units` are in the order in which a stack shows them. */
export function boardWithValues(world: BaseWorld, units: Readonly<Record<string, UnitFigure>>): Board {
  const spaces = world.spaces.map(({ id, type, lonlat, neighbours, ipc }) => {
    const features: Feature[] = ipc > 0 ? [{ sign: 'value', figure: ipc, meaning: phrase('map.value') }] : [];
    return { id, kind: type, lonlat, neighbours, features };
  });
  return { spaces, holders: world.holders, units };
}

/** A space's owner and forces. A force's size is "12", or "12+2" where there are other units besides the `main` ones. */
export function holdingsIn(
  now: BaseSituation,
  id: string,
  all: readonly string[],
  main: readonly string[],
): SpaceState {
  const { owner, units, cargo } = now.at(id);
  const listed = (force: Force) => counted(only(force, all)).units;
  const holders = distinct([units, ...cargo.map((load) => load.units)].flatMap((each) => now.world.holdersOf(each)));
  const forces = holders.map((holder): MapForce => {
    const own = units[holder] ?? {};
    const aboard = sumOf(cargo.map((load) => load.units[holder] ?? {}));
    const [count, total] = [countOf(own, main), sizeOf(own)];
    const size = total > count ? `${count}+${total - count}` : `${count}`;
    return { holder, size, units: listed(own), ...(sizeOf(aboard) > 0 && { cargo: listed(aboard) }) };
  });
  return owner ? { owner, forces } : { forces };
}
