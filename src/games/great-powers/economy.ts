/** What a family earns, bids with and scores. */

import { type Phrase, phrase } from '../../base/phrase.ts';
import { placeName } from './mentions.ts';
import { familyOf, type Position, powerOf, provinceOf } from './position.ts';
import { calmProvincesOf, freeClientsOf, governedBy, isCalm, provincesWhere } from './realm.ts';
import { allegianceOf, hasProperty, type World } from './world.ts';

export interface Income {
  readonly label: Phrase;
  readonly amount: number;
}

/** E1, V3. A source that pays nothing is listed too, so that the books show why. */
export function incomeOf(world: World, position: Position, family: string): Income[] {
  const { capitalIncomeBase, postIncome } = world.tables;
  const { capital, freedom } = powerOf(position, allegianceOf(world, family));
  const source = (code: string, place: string, amount: number, pays: boolean): Income => {
    const label = phrase(code, { place: placeName(place) });
    if (pays) return { label, amount };
    return {
      label: phrase('great-powers.income-stopped', { label, revolt: provinceOf(position, place).revolt > 0 }),
      amount: 0,
    };
  };
  const capitalIncome = Math.max(0, capitalIncomeBase - Math.floor(freedom / 10));
  return [
    source('great-powers.income-capital', capital, capitalIncome, isCalm(provinceOf(position, capital))),
    ...governedBy(world, position, family).map((place) => {
      const province = provinceOf(position, place);
      return source('great-powers.income-governor', place, Math.floor(province.population), isCalm(province));
    }),
    ...provincesWhere(world, position, (province) => province.post === family).map((place) =>
      source('great-powers.income-post', place, postIncome, provinceOf(position, place).revolt === 0),
    ),
  ];
}

/** U8 */
export function auctionBonus(world: World, position: Position, family: string): number {
  const markets = governedBy(world, position, family).filter(
    (place) => hasProperty(world, place, 'mercenaries') && isCalm(provinceOf(position, place)),
  );
  return markets.length * world.tables.auction.provinceBonus;
}

/** G8: the points that a power's lands give each of its families. */
export function landScore(world: World, position: Position, power: string): number {
  const { province, client } = world.tables.score;
  return (
    calmProvincesOf(world, position, power).length * province + freeClientsOf(world, position, power).length * client
  );
}

/** G8 */
export function scoreOf(world: World, position: Position, family: string): number {
  return familyOf(position, family).influence + landScore(world, position, allegianceOf(world, family));
}
