/** A game file that asks for an auction: whether it can have one, and how its players sit until it is over. */

import { isDeepStrictEqual } from 'node:util';
import { BIDDERS } from '../../../kit/auction/bidders.ts';
import { auctionedOptions, campsOf } from '../../../kit/auction/sale.ts';
import type { AuctionTerms } from '../../../kit/auction-terms.ts';
import type { RuleSet, Rules } from '../../../kit/contract.ts';
import type { Fault } from '../../../kit/faults.ts';
import type { GameFile } from '../../play/setup/game-plan.ts';

export function auctionFaults(file: GameFile, ruleSet: RuleSet, rules: Rules): Fault[] {
  const { auction: terms } = rules;
  if (!terms) return [{ path: ['auction'], message: `${ruleSet.id} has no auction for sides; leave this key out` }];
  const start = {
    path: ['position'],
    message: 'a game with an auction starts from the opening; leave one of the two out',
  };
  return [
    ...(file.position === undefined ? [] : [start]),
    ...optionFaults(file, ruleSet, terms),
    ...tableFaults(file),
    ...seatFaults(file, rules, terms),
  ];
}

/** The players in the order of the file, and any place that is left over for whoever joins. */
export function seatedToBid(file: GameFile): GameFile {
  const players = file.players.map((player, index) => ({ ...player, seats: BIDDERS.slice(index, index + 1) }));
  return { ...file, players, open: BIDDERS.slice(players.length) };
}

function optionFaults({ options }: GameFile, ruleSet: RuleSet, terms: AuctionTerms): Fault[] {
  const [chosen, defaults] = [ruleSet.options.parse(options), ruleSet.options.parse({})];
  return auctionedOptions(terms)
    .filter((key) => !isDeepStrictEqual(chosen[key], defaults[key]))
    .map((key) => ({ path: ['options', key], message: 'the auction settles this; leave it out, or have no auction' }));
}

function tableFaults({ players, bots, open }: GameFile): Fault[] {
  if (bots.length > 0) return [{ path: ['bots'], message: 'an auction is between two people, who take every seat' }];
  if (players.length > 2 || (players.length === 2 && open.length > 0))
    return [{ path: ['players'], message: 'an auction is between just two players, who each take a whole side' }];
  if (players.length === 2 || open.length > 0) return [];
  const left = BIDDERS.slice(players.length).join(', ');
  return [{ path: ['players'], message: `an auction needs two players; list them, or write "open: [${left}]"` }];
}

/** Seats that are written are only held in place of a side. Any other split is a wish that the auction can't grant. */
function seatFaults({ players, open }: GameFile, rules: Rules, terms: AuctionTerms): Fault[] {
  const camps = campsOf(rules, terms.lots[0]).map((camp) => camp.toSorted());
  const fits = (seats: readonly string[]): boolean =>
    seats.every((seat) => BIDDERS.some((bidder) => bidder === seat)) ||
    camps.some((camp) => isDeepStrictEqual(camp, seats.toSorted()));
  const message = 'the auction gives each player a whole side; leave the seats out';
  return [
    ...players.flatMap(({ seats }, index) => (fits(seats) ? [] : { path: ['players', index, 'seats'], message })),
    ...(fits(open) ? [] : [{ path: ['open'], message: `in an auction the seats are ${BIDDERS.join(' and ')}` }]),
  ];
}
