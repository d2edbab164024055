import { type AnyOrder, type Reading, refusalOf, type Verbs } from '../../../kit/index.ts';
import type { StandingTest } from '../position/faults.ts';
import type { BaseSituation } from '../position/situation.ts';

export function standingTest<Order extends AnyOrder, Situation extends BaseSituation>(
  verbs: Verbs<Order, never, Situation, never>,
  readLine: (world: Situation['world'], text: string) => Reading<Order>,
): StandingTest<Situation> {
  return (situation, power, text) => {
    const reading = readLine(situation.world, text);
    if (reading.is !== 'order' || !verbs.isStanding(reading.order, situation, power)) return false;
    const { topics, stand } = verbs.get(reading.order.verb);
    const line = { number: 1, text, order: reading.order };
    return topics !== undefined && !refusalOf(() => stand?.(situation, line, power));
  };
}
