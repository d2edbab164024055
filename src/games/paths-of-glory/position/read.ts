import { byId, byKey, type GivenPosition, isRecord, layOver, positionReader } from '../../../kit/index.ts';
import { SIDES, type Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { checkIds, checkPosition, type StandingTest } from './faults.ts';
import { type Camp, PILES, type Position, positionSchema, tidySpace } from './position.ts';
import { Situation } from './situation.ts';

/** `isStandingOrder` judges a line of a side's standing orders, once `carried` has rewritten those of an older revision. */
export function readerOfPositions(
  world: World,
  isStandingOrder: StandingTest,
  carried: (world: World, position: Position) => Position,
): (input: unknown) => Position {
  const { opening } = world.files;
  const nothing = { hand: [], deck: [], reserve: [] };
  return positionReader({
    under: (base) => (base === 'opening' ? opening : layOver(opening, { spaces: null, cp: nothing, ap: nothing })),
    schema: positionSchema,
    checkIds: (written, faults) => checkIds(world, written, faults),
    complete: (written, given) =>
      carried(world, {
        ...written,
        ...byKey(SIDES, (side) => completeCamp(written[side], side, given)),
        spaces: byId(world.spaces, ({ id, side }) => tidySpace(world, id, { control: side, ...written.spaces[id] })),
      }),
    check: (position, faults) => checkPosition(new Situation(world, position), isStandingOrder, faults),
  });
}

/** A card that is put in a hand or a pile leaves the opening's deck, unless the deck is given too. */
function completeCamp(camp: Camp, side: Side, { base, patch }: GivenPosition): Camp {
  const given = patch[side];
  const isDealt = base === 'opening' && !(isRecord(given) && 'deck' in given);
  const dealt = isDealt ? PILES.filter((pile) => pile !== 'deck').flatMap((pile) => camp[pile]) : [];
  const rp = Object.fromEntries(Object.entries(camp.rp).filter(([, points]) => points > 0));
  return { ...camp, deck: camp.deck.filter((card) => !dealt.includes(card)), rp };
}
