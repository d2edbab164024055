import { countOf, type SpaceState, sizeOf } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';

/** A space's owner and counters: "12", or "12+2" where there are other units besides the `main` ones. */
export function holdingsIn(now: BaseSituation, id: string, main: readonly string[]): SpaceState {
  const { owner, units } = now.at(id);
  const forces = now.world.holdersOf(units).map((holder) => {
    const [count, total] = [countOf(units[holder], main), sizeOf(units[holder])];
    return { holder, size: total > count ? `${count}+${total - count}` : `${count}` };
  });
  return owner ? { owner, forces } : { forces };
}
