import { sha256 } from './protocol.ts';

/** A number from 0 up to 1. For bots and sampled odds; it has nothing to do with a game's dice. */
export type Chance = () => number;

/** A repeatable source: a Weyl sequence through a 32-bit mixer. */
export function seededChance(seed: string): Chance {
  let state = Number.parseInt(sha256(seed).slice(0, 8), 16);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
