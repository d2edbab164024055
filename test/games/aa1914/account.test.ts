import { expect, test } from 'vitest';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { judge, positionOf, rules, say } from './support.ts';

function played(start, texts, script, audience = [start.turn]) {
  const { position, turn } = judge(start, ...texts);
  const resolution = rules.resolve(position, { [start.turn]: turn }, scriptedDice(script));
  return { ...rules.account(position, resolution, audience), after: resolution.position };
}

const raid = positionOf({
  turn: 'britain',
  treasury: { britain: 7 },
  spaces: {
    sz9: { units: { britain: { transport: 2 } } },
    london: { units: { britain: { infantry: 3, artillery: 2 } } },
    kiel: { units: { germany: { infantry: 1 } } },
  },
});
const orders = ['buy 1 inf, 1 art', 'ship 2 inf, 2 art from London to Kiel'];
const dice = [{ kind: 'mine', faces: [1, 6] }, { by: 'britain', faces: [3, 4] }, { always: 6 }];

test('a battle log shows the forces, each modifier, each die, the losses and the rules', () => {
  const [, battle] = played(raid, orders, dice).logs;
  const lines = battle.lines.map(({ text, dice: thrown = [], rules: cited = [] }) =>
    [say(text), ...thrown.map(({ face, hit }) => `${face}${hit ? '*' : ''}`), ...cited].join(' '),
  );
  expect(say(battle.title)).toBe('Kiel: the British Empire wins');
  expect(battle.odds.win).toBeCloseTo(3 / 4);
  expect(lines).toEqual([
    'Attack: British Empire, 1 infantry, 1 artillery',
    'Defence: Germany, 1 infantry',
    'Land battle L1',
    'British Empire, 1 infantry (artillery support), hitting on 3 or less: 1 hit 3* L3',
    'British Empire, 1 artillery, hitting on 3 or less: 0 hits 4 L2',
    'Germany, 1 infantry, hitting on 3 or less: 0 hits 6 L2',
    'Germany loses 1 infantry D1',
    'Survivors',
    'British Empire: 1 infantry, 1 artillery',
  ]);
});

test('only the mover is told what became of each order', () => {
  expect(played(raid, orders, dice).fates.britain.map(({ line, fate }) => [line, say(fate)])).toEqual([
    [1, 'Carried out.'],
    [2, 'Sunk by mines: 1 transport (M2). Lost at sea: 1 infantry, 1 artillery (T1).'],
  ]);
  expect(played(raid, orders, dice, ['germany']).fates).toEqual({});
});

test('money is itemised, and the map gets the whole way', () => {
  const { money, moves } = played(raid, orders, dice);
  const items = money.britain.items.map(({ label, amount }) => `${say(label)} ${amount}`);
  expect(items).toEqual(
    expect.arrayContaining(['Bought 1 infantry -3', 'Bought 1 artillery -4', 'Kiel 2', 'London 6']),
  );
  expect(moves.map(({ path }) => path.join(' ')).sort()).toEqual(['london sz9', 'sz10 kiel', 'sz9 sz10']);
});

test('a declaration is chronicled once, in the next report', () => {
  const first = played(positionOf({ turn: 'germany' }), ['declare usw', 'pass'], []);
  expect(say(first.chronicle[0].text)).toContain('unrestricted submarine warfare');
  expect(say(played(first.after, ['pass'], []).chronicle.map((item) => item.text))).not.toContain('submarine');
});

test('the map marks what works, and sizes each force', () => {
  const spaces = {
    kiel: { owner: 'britain' },
    berlin: { units: { germany: { infantry: 2, tank: 1 }, russia: { infantry: 4 } } },
  };
  const map = rules.mapState(positionOf({ spaces })).spaces;
  expect([map.kiel.marks, map.sz10.marks, map.sz11.marks]).toEqual([[], [], ['mines']]);
  expect(map.berlin).toEqual({
    owner: 'germany',
    contested: true,
    marks: ['capital', 'base'],
    forces: [
      { holder: 'russia', size: '4', units: { infantry: 4 } },
      { holder: 'germany', size: '2+1', units: { infantry: 2, tank: 1 } },
    ],
  });
});

test('English names take their article in a sentence', () => {
  const values = { power: { kind: 'seat', id: 'usa' }, places: ['ruhr', 'kiel'].map((id) => ({ kind: 'place', id })) };
  expect(say({ code: 'aa1914.chronicle-restored', values })).toMatch(/^The United States gets the Ruhr and Kiel back/);
});
