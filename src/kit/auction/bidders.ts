/** The two seats of an auction, at which the players sit until they have their sides. */

import type { Name, Names } from '../../base/names.ts';

export const BIDDERS = ['bidder-a', 'bidder-b'] as const;
export type Bidder = (typeof BIDDERS)[number];

export function rivalOf(bidder: Bidder): Bidder {
  return bidder === 'bidder-a' ? 'bidder-b' : 'bidder-a';
}

function nameOf(latin: string, cyrillic: string): Name {
  const declined = (ending: string): string => `Участник${ending} ${cyrillic}`;
  const ruCases = {
    gen: declined('а'),
    dat: declined('у'),
    acc: declined('а'),
    ins: declined('ом'),
    prep: declined('е'),
  };
  const aliases = [`Участник ${latin}`];
  return { en: `Bidder ${latin}`, ru: declined(''), ko: `입찰자 ${latin}`, ruCases, ruGender: 'm', aliases };
}

const BIDDER_NAMES: Readonly<Record<Bidder, Name>> = { 'bidder-a': nameOf('A', 'А'), 'bidder-b': nameOf('B', 'Б') };

export function withBidders(names: Names): Names {
  return { ...names, seat: { ...names.seat, ...BIDDER_NAMES } };
}
