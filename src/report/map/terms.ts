/** What a legend can explain, and the message that words each. */
export const LEGEND_TERMS = {
  battle: 'map.battle',
  capital: 'map.capital',
  base: 'map.base',
  mines: 'map.mines',
  fort: 'map.fort',
  ruin: 'map.ruin',
  trench: 'map.trench',
  factory: 'map.factory',
  siege: 'map.siege',
  revolt: 'map.revolt',
  closed: 'map.closed',
  objective: 'map.objective',
  minor: 'map.minor',
  neutral: 'map.neutral',
  blank: 'map.blank',
  contested: 'map.contested',
  controlled: 'map.controlled',
  occupied: 'map.occupied',
  move: 'map.move',
  link: 'map.link',
  barrier: 'map.barrier',
  closer: 'map.closer',
} as const;

export type Term = keyof typeof LEGEND_TERMS;

export const TERMS = Object.keys(LEGEND_TERMS) as Term[];
