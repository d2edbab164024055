/** The conditions that combat cards share. A unit's nation is its very `nation` (K7). */

import { named, type Phrase, phrase } from '../../../../../kit/index.ts';
import type { Fighter } from '../../../position/action.ts';
import { cardName, nationName } from '../../../world/phrases.ts';
import type { Terrain } from '../../../world/scenario.ts';
import type { Clash, Need } from './hooks.ts';

export function need(wording: Phrase, holds: (clash: Clash) => boolean): Need {
  return { wording, holds };
}

/** The user's units of these nations. */
export function ownOf({ situation, combat, role }: Clash, nations: readonly string[]): Fighter[] {
  return combat[role].fighters.filter(({ counter }) => nations.includes(situation.world.unit(counter).nation));
}

/** The nation of each unit on the other side. */
export function enemyNations({ situation, combat, role }: Clash): string[] {
  const { fighters } = role === 'attack' ? combat.defend : combat.attack;
  return fighters.map(({ counter }) => situation.world.unit(counter).nation);
}

export function withUnitOf(...nations: string[]): Need {
  const wording = phrase('paths-of-glory-combat.need-own', { nations: nations.map(nationName) });
  return need(wording, (clash) => ownOf(clash, nations).length > 0);
}

export function againstUnitOf(...nations: string[]): Need {
  const wording = phrase('paths-of-glory-combat.need-enemy', { nations: nations.map(nationName) });
  return need(wording, (clash) => enemyNations(clash).some((nation) => nations.includes(nation)));
}

export function againstOnly(nation: string): Need {
  return need(phrase('paths-of-glory-combat.need-enemy-only', { nation: nationName(nation) }), (clash) => {
    const enemies = enemyNations(clash);
    return enemies.length > 0 && enemies.every((each) => each === nation);
  });
}

export function spaceIn(...nations: string[]): Need {
  const wording = phrase('paths-of-glory-combat.need-country', { nations: nations.map(nationName) });
  return need(wording, ({ situation, combat }) => nations.includes(situation.world.space(combat.space).nation ?? ''));
}

export function terrainOf(terrain: Terrain): Need {
  const wording = phrase('paths-of-glory-combat.need-terrain', { terrain: named('terrain', terrain) });
  return need(wording, ({ situation, combat }) => situation.world.space(combat.space).terrain === terrain);
}

export function afterEvent(card: string): Need {
  const wording = phrase('paths-of-glory-combat.need-event', { card: cardName(card) });
  return need(wording, ({ situation }) => situation.wasPlayed(card));
}

export const INTACT_FORT = need(
  phrase('paths-of-glory-combat.need-fort'),
  ({ situation, combat }) => situation.fortOf(situation.enemy, combat.space) > 0,
);
