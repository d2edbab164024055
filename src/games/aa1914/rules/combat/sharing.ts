import { countOf, withForce } from '../../../../kit/index.ts';
import { casualties } from '../../../axis-allies/index.ts';
import type { Forces, Piece, Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Choices } from '../choices.ts';

/** Where a battle is fought, and what its powers have decided in advance. */
export interface Field {
  readonly world: World;
  readonly place: string;
  readonly choices: Choices;
}

const SHARE_RANK = { first: 0, even: 1, last: 2 } as const;

interface Target {
  readonly power: Power;
  readonly rank: number;
  exposed: number;
  hits: number;
}

/**
 * D1, D2: the units that one side loses to so many hits. `exposedOf` lists the types of a power's units that can
 * take them, in its order of loss.
 */
export function shareHits(
  field: Field,
  forces: Forces,
  hits: number,
  exposedOf: (power: Power) => readonly Piece[],
  keptToLast?: Piece,
): Forces {
  if (hits <= 0) return {};
  const targets = field.world.holdersOf(forces).map((power): Target => {
    const rank = SHARE_RANK[field.choices.share(power, field.place)];
    return { power, rank, exposed: countOf(forces[power], exposedOf(power)), hits: 0 };
  });
  for (let hit = 0; hit < hits; hit += 1) {
    const target = nextTarget(targets);
    if (!target) break;
    target.exposed -= 1;
    target.hits += 1;
  }
  let lost: Forces = {};
  for (const { power, hits: taken } of targets.filter((target) => target.hits > 0)) {
    lost = withForce(lost, power, casualties(forces[power] ?? {}, taken, exposedOf(power), keptToLast));
  }
  return lost;
}

/** D2: `first` before `even` before `last`; then the most units; then the earliest in turn order. */
function nextTarget(targets: readonly Target[]): Target | undefined {
  let next: Target | undefined;
  for (const target of targets) {
    if (target.exposed === 0) continue;
    if (!next || target.rank < next.rank || (target.rank === next.rank && target.exposed > next.exposed)) next = target;
  }
  return next;
}
