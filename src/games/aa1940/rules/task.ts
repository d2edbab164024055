/** What the mover is asked for in each of a turn's two mails, and what its silence would bring. */

import { type Due, type Phrase, phrase, seatName } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { economyName, troops } from '../world/names.ts';

export function turnTask(now: Situation): Pick<Due, 'task' | 'fallback'> {
  if (now.isCombatStep) return { task: combatTask(now), fallback: phrase('aa1940.fallback-combat') };
  const { industry } = now.world.home(now.mover);
  const fallback = phrase(industry ? 'aa1940.fallback-noncombat' : 'aa1940-global.fallback-levies');
  return { task: noncombatTask(now), fallback };
}

function combatTask(now: Situation): Phrase {
  const { world, mover } = now;
  const values = { power: seatName(mover), round: now.position.round };
  const economies = world.economiesOf(mover);
  const buyers = economies.filter(({ id }) => !now.hasLostCapital(id));
  if (economies.length === 1 || buyers.length === 0)
    return phrase('aa1940.task-combat', { ...values, money: now.moneyOf(mover), isHomeless: buyers.length === 0 });
  const budgets = buyers.map(({ id, board }) =>
    phrase('aa1940-global.task-budget', {
      economy: economyName(id),
      money: now.moneyOf(id),
      isPacific: board === 'pacific',
    }),
  );
  return phrase('aa1940-global.task-combat', { ...values, budgets });
}

function noncombatTask(now: Situation): Phrase {
  const { world, mover } = now;
  const lots = world.economiesOf(mover).flatMap((economy) => {
    const force = now.boughtBy(economy);
    if (!force) return [];
    return economy.board
      ? phrase('aa1940-global.task-lot', { economy: economyName(economy.id), force: troops(force) })
      : troops(force);
  });
  const bought = lots.length > 1 ? phrase('aa1940.roster', { parts: lots }) : (lots[0] ?? null);
  return phrase('aa1940.task-noncombat', { power: seatName(mover), round: now.position.round, bought });
}
