import { expect, test } from 'vitest';
import { describeOffers } from '../../support/offers.ts';
import { countsOf, goalsOf, offersOf, titled } from '../axis-allies/support.ts';
import { rules } from './support.ts';

// A tap never says "all", so it needs no garrison. Bots ask nothing, so questions.test.ts has the answers.
describeOffers('aa1914', {
  options: { revolution: 'armistice' },
  rounds: 2,
  steps: 10,
  unoffered: ['continue', 'garrison', 'retreat'],
  lawfulShare: 0.95,
});

const position = rules.readPosition({ base: 'opening', turn: 'germany' });
const tap = (place, ...draft) => offersOf(rules, position, 'germany', draft, place);

test('only the units and the money that the draft leaves are offered', () => {
  const draft = ['move 10 inf, 3 art from Berlin to Kiel', 'buy 10 inf'];
  expect(countsOf(titled(tap('berlin', ...draft), 'tap-move'))).toEqual({ inf: 3, fighter: 1 });
  expect(countsOf(titled(tap(undefined, ...draft), 'tap-buy'))).toEqual({ inf: 1, art: 1 });
});

test('a place lights up for the kinds of unit that reach it', () => {
  const goals = goalsOf(titled(tap('berlin'), 'tap-move'));
  expect([goals.prussia, goals.poland, goals.paris]).toEqual([['inf', 'art', 'fighter'], ['fighter'], undefined]);
});

test('an attack at sea is offered at first where warships could come, and then only where they do', () => {
  expect(titled(tap('sz9'), 'tap-attack')).toBeDefined();
  expect(titled(tap('sz9', 'buy 1 inf'), 'tap-attack')).toBeUndefined();
  expect(titled(tap('sz9', 'move 1 sub from sz5 to sz9'), 'tap-attack')).toBeDefined();
});
