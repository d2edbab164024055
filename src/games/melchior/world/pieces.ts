/** The things that the rules name, and the keys that armies and relations go by. */

export const MOST_ARMIES = 6;
/** The side that holds a grey province (Y1). No nation may have this id. */
export const NATIVES = 'natives';

export const TRAITS = [
  'feudal',
  'raider',
  'nordic',
  'southern',
  'blockade',
  'horde',
  'vandal',
  'terror',
  'civil_ruler',
] as const;
export type Trait = (typeof TRAITS)[number];

export const ARMS = ['infantry', 'ranged', 'cavalry'] as const;
export type Arm = (typeof ARMS)[number];

export function armyKey(nation: string, slot: number): string {
  return `${nation}-${slot}`;
}

export function nationOfArmy(key: string): string {
  return key.slice(0, key.indexOf('-'));
}

export function slotOfArmy(key: string): number {
  return Number(key.slice(key.indexOf('-') + 1));
}

export function relationKey(a: string, b: string): string {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

export function partiesTo(key: string): [string, string] {
  return key.split('-') as [string, string];
}
