/** What a family earns, bids with and scores. */

import { type Phrase, phrase, placeName } from '../../../kit/index.ts';
import { isCalm, type Situation } from '../position/situation.ts';

interface Income {
  readonly label: Phrase;
  readonly amount: number;
}

/** E1, V3. A source that pays nothing is listed too, so that the books show why. */
export function incomeOf(now: Situation, family: string): Income[] {
  const { capitalIncomeBase, postIncome } = now.tables;
  const { capital, freedom } = now.power(now.world.powerOf(family));
  const source = (kind: 'capital' | 'governor' | 'post', place: string, amount: number): Income => {
    const province = now.province(place);
    const label = phrase(`great-powers.income-${kind}`, { place: placeName(place) });
    const revolt = province.revolt > 0;
    const pays = kind === 'post' ? !revolt : isCalm(province);
    return pays ? { label, amount } : { label: phrase('great-powers.income-stopped', { label, revolt }), amount: 0 };
  };
  return [
    source('capital', capital, Math.max(0, capitalIncomeBase - Math.floor(freedom / 10))),
    ...now.governedBy(family).map((place) => source('governor', place, Math.floor(now.province(place).population))),
    ...now.provincesWhere(({ post }) => post === family).map((place) => source('post', place, postIncome)),
  ];
}

/** U8 */
export function auctionBonus(now: Situation, family: string): number {
  const isMarket = (place: string): boolean =>
    now.world.hasProperty(place, 'mercenaries') && isCalm(now.province(place));
  return now.governedBy(family).filter(isMarket).length * now.tables.auction.provinceBonus;
}

/** G8: the points that a power's lands give each of its families. */
export function landScore(now: Situation, power: string): number {
  const { province, client } = now.tables.score;
  return now.calmProvincesOf(power).length * province + now.freeClientsOf(power).length * client;
}

/** G8 */
export function scoreOf(now: Situation, family: string): number {
  return now.family(family).influence + landScore(now, now.world.powerOf(family));
}
