import { expect, test } from 'vitest';
import { describeOffers, fillIn } from '../../support/offers.ts';
import { countsOf, goalsOf, lastLineOf, offersOf, titled } from '../axis-allies/support.ts';
import { judge, opening, rules } from './support.ts';

/** A bot's short game gives these no occasion, so a test below does, or bid.test.ts or questions.test.ts. */
const RARE = ['attack', 'bid', 'clear', 'continue', 'ignore', 'kamikaze', 'keep', 'repair'];

// Some lines are lawful only with a second: an escort needs its bombers, or its landing.
describeOffers('aa1940', {
  rounds: 2,
  steps: 12,
  unoffered: [...RARE, 'garrison'],
  lawfulShare: 0.9,
  rare: [{ position: { base: 'opening' }, seat: 'france' }],
});

const tap = (position, place, ...draft) => offersOf(rules, position, position.turn, draft, place);
const landing = ['declare war on ussr', 'ship 1 inf, 1 art from Germany to Novgorod via sz114, sz115'];

test('a declaration lights up the new enemy, and a blitz for the units that can make it', () => {
  const position = rules.readPosition({ base: 'opening', spaces: { 'eastern-poland': { units: {} } } });
  expect(goalsOf(titled(tap(position, 'poland'), 'tap-move')).belarus).toBeUndefined();
  const goals = goalsOf(titled(tap(position, 'poland', 'declare war on ussr'), 'tap-move'));
  expect([goals['baltic-states'].includes('inf'), goals.belarus]).toEqual([true, ['tank', 'tactical bomber']]);
});

test('aircraft are not offered a battle from which they could not get home (M8)', () => {
  const goals = goalsOf(titled(tap(opening, 'western-germany'), 'tap-move'));
  expect([goals.sz110.includes('fighter'), goals.sz91]).toEqual([true, undefined]);
});

test('only the units and the money that the draft leaves are offered', () => {
  const draft = ['move 3 inf, 2 art, 3 tank from Holland to France', 'buy 9 inf'];
  expect(countsOf(titled(tap(opening, 'holland-belgium', ...draft), 'tap-move'))).toEqual({ inf: 1, fighter: 1 });
  expect(countsOf(titled(tap(opening, undefined, ...draft), 'tap-buy'))).toEqual({ inf: 1 });
});

test('the first offers let an escort sail to where a landing could be', () => {
  const position = rules.readPosition({
    base: 'opening',
    wars: { germany: ['ussr'] },
    spaces: { sz115: { units: {} } },
  });
  const sailsTo = (...draft) =>
    goalsOf(titled(tap(position, 'sz114', ...draft), 'tap-move') ?? { parts: [{ choices: [] }] }).sz115;
  expect([sailsTo(), sailsTo('buy 1 inf'), sailsTo(landing[1])]).toEqual([['cruiser'], undefined, ['cruiser']]);
});

const damaged = { spaces: { germany: { damage: { factory: 4 } } } };
const guarded = { standing: { germany: ['losses art'] } };
test.each([
  ['tap-repair', damaged, undefined, [], 'repair 4 factory in Germany'],
  [
    'tap-unload',
    { phase: 'noncombat' },
    'sz114',
    ['load 1 inf from Germany onto sz114'],
    'unload 1 inf from sz114 to Poland',
  ],
  ['tap-clear', guarded, undefined, [], 'clear all'],
  [
    'tap-bombard',
    {},
    'novgorod',
    [...landing, 'move 1 cruiser from sz114 to sz115'],
    'bombard Novgorod from sz115 with none',
  ],
  ['order-keep', {}, 'france', ['move 1 inf, 1 ftr from Holland to France'], 'keep France'],
  [
    'order-ignore',
    { spaces: { sz112: { units: { britain: { submarine: 1 } } } } },
    'sz112',
    ['move 1 bb from sz113 to sz112'],
    'ignore sz112',
  ],
  [
    'order-attack',
    { spaces: { sz113: { units: { germany: { cruiser: 1 }, britain: { submarine: 1 } } } } },
    'sz113',
    [],
    'attack sz113',
  ],
])('%s is offered where it applies, and not at the opening', (title, changes, place, draft, line) => {
  const position = rules.readPosition({ base: 'opening', ...changes });
  expect(lastLineOf(titled(tap(position, place, ...draft), title))).toBe(line);
  expect(judge(position, [...draft, line].join('\n')).refusals).toEqual([]);
  expect(titled(tap(opening, place), title)).toBeUndefined();
});

test.each([
  ['tap-invade', 'sweden', [], ['declare', 'ship']],
  ['tap-share-ship', 'germany', ['declare war on ussr', 'move 1 bb from sz113 to sz115'], ['ship']],
])('%s writes one line that is lawful by itself', (title, place, draft, verbs) => {
  const { parts } = titled(tap(opening, place, ...draft), title);
  const { turn, refusals } = judge(opening, [...draft, fillIn(parts, () => 0)].join('\n'));
  expect([turn.slice(draft.length).map(({ order }) => order.verb), refusals]).toEqual([verbs, []]);
});
