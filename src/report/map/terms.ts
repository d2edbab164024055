/** What a legend can explain. Each is worded by the message `map.<term>`. */

const WORKS = ['capital', 'base', 'mines', 'fort', 'ruin', 'trench', 'factory'] as const;
const STATES = ['siege', 'revolt', 'closed', 'objective'] as const;
const GROUNDS = ['minor', 'neutral', 'blank', 'contested', 'controlled', 'occupied'] as const;

/** In the legend's order. */
export const SIGNS = ['battle', ...WORKS, ...STATES] as const;
export const TERMS = [...SIGNS, ...GROUNDS, 'move', 'link', 'barrier', 'closer'] as const;

export type Sign = (typeof SIGNS)[number];
export type Term = (typeof TERMS)[number];
