import { phrase } from '../../../../../kit/index.ts';
import type { EventCard } from '../hooks.ts';

function spy(id: string, rule: string): EventCard {
  return {
    id,
    rule,
    summary: phrase('paths-of-glory-events.spy'),
    onPlay: (plan) => plan.tell({ kind: 'revealed', side: plan.active, cards: plan.position[plan.enemy].hand }),
    mayDeferOps: true,
  };
}

export const SPIES: readonly EventCard[] = [spy('ap23', 'P23'), spy('cp17', 'Z17')];
