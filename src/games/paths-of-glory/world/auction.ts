/** The auction for sides, which settles the bid of O1. */

import { type AuctionTerms, phrase, seatName } from '../../../kit/index.ts';

/** The players bid up the VP that they would cede for the side that they want. */
export const AUCTION: AuctionTerms = {
  lots: ['ap', 'cp'],
  wins: 'highest',
  least: 0,
  most: 20,
  example: 1,
  units: ['VP', 'VPs', 'victory points', 'ПО', 'очко', 'очков', '승점', '점'],
  explanation: phrase('paths-of-glory-auction.terms'),
  describe: ({ lot, amount }) => phrase('paths-of-glory-auction.bid', { side: seatName(lot), vp: amount }),
  optionsFor: ({ lot, amount }) => ({ bid: lot === 'ap' ? amount : 0 - amount }),
};
