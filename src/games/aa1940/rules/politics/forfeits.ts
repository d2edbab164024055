/** G33: objectives that their power loses for good by what it does. */

import { idsOf } from '../../../../kit/index.ts';
import type { Draft } from '../../position/draft.ts';
import type { Situation } from '../../position/situation.ts';
import type { Event } from '../events.ts';

type Deed = 'attacking' | 'declaring_on';

/** The mover's objectives that it would forfeit by attacking these territories, or declaring on these powers. */
export function forfeitedBy({ world, mover, position }: Situation, deed: Deed, targets: readonly string[]): string[] {
  const atStake = world.files.objectives.objectives.filter(
    ({ power, forfeit_by }) => power === mover && forfeit_by?.[deed].some((id) => targets.includes(id)),
  );
  return idsOf(atStake).filter((id) => !position.forfeited?.includes(id));
}

export function forfeit(board: Draft, deed: Deed, targets: readonly string[]): Event[] {
  const lost = forfeitedBy(board, deed, targets);
  if (lost.length > 0) board.set({ forfeited: [...(board.position.forfeited ?? []), ...lost] });
  return board.world.options.objectives ? lost.map((id) => ({ kind: 'forfeited', id })) : [];
}
