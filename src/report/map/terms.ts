/** What a legend explains in its own words. Each is worded by the message `map.<term>`. */

const WORKS = ['capital', 'base', 'mines', 'fort', 'ruin', 'trench', 'factory'] as const;
const STATES = ['battle', 'siege', 'revolt', 'closed', 'objective'] as const;
const GROUNDS = ['minor', 'neutral', 'blank', 'contested', 'controlled', 'occupied', 'sphere'] as const;
const UNITS = ['damage', 'aboard', 'army', 'counter', 'reduced', 'manned'] as const;

export const TERMS = [
  ...WORKS,
  ...STATES,
  ...GROUNDS,
  ...UNITS,
  'move',
  'link',
  'barrier',
  'restricted',
  'closer',
] as const;

export type Term = (typeof TERMS)[number];
