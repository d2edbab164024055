/** The Near East's limits, which revision 1 did not keep. */

import { endOf, eventsOf } from '../../../../kit/index.ts';
import { Situation } from '../../position/situation.ts';
import { type Quota, unitId } from '../../world/pieces.ts';
import { entersAtHome } from '../action/arrivals.ts';
import { transferOf } from '../action/redeployment.ts';
import type { Draft } from '../draft.ts';
import type { Event } from '../events.ts';
import type { Past } from '../past.ts';
import { quotaOfMarch, quotaOfTransfer, useQuota } from '../quotas.ts';

/** N1 to N4. */
export function noteQuotas(draft: Draft, { thisTurn }: Past): void {
  for (const { position, events } of thisTurn) {
    const then = new Situation(draft.world, position);
    for (const quota of events.flatMap((event) => quotasUsedBy(then, event))) useQuota(draft, quota);
  }
}

function quotasUsedBy(then: Situation, event: Event): (Quota | undefined)[] {
  if (event.kind === 'opened') return event.attackers.map(({ space }) => quotaOfMarch([space, event.battle]));
  if (event.kind !== 'went') return [];
  const { how, units, path } = event;
  if (how !== 'redeploy') return [quotaOfMarch(path)];
  const space = path[0] as string;
  return units.map((counter) => quotaOfTransfer(then, transferOf(then, { counter, space }, endOf(path))));
}

/** N5. An army that has gone east since, as it then could, is left free: it would have no way out. */
export function noteHomebound(draft: Draft, past: Past): void {
  const { world, position } = draft;
  const cards = world.files.cards.filter(({ id, at }) => at && draft.wasPlayed(id));
  const armies = cards.flatMap((card) =>
    eventsOf(past.playOf(card.id), 'arrived').flatMap(({ units, place }) =>
      units.filter((unit) => entersAtHome(world, card, unit, place)),
    ),
  );
  const bound = new Situation(world, { ...position, homebound: armies });
  const hasGoneEast = (army: string): boolean =>
    world.spaces.some(({ id }) => draft.unitsIn(id).map(unitId).includes(army) && bound.nearEastRefusal(army, id));
  position.homebound = armies.filter((army) => !hasGoneEast(army));
}
