import { expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/chance.ts';
import { Dice } from '../../../src/dice/dice.ts';
import { judge, rules, say } from './support.ts';

const ask = (attack, defend, conditions = '') => rules.odds({ attack, defend, conditions });

test('the reference battle of 40 against 40', () => {
  const { win, hold, mutual, undecided, sampled } = ask('20 inf, 10 art, 10 tank', '30 inf, 5 art, 5 tank').value;
  expect(win).toBeCloseTo(0.5404865482, 10);
  expect(win + hold + mutual + undecided).toBeCloseTo(1, 12);
  expect(sampled).toBeUndefined();
});

test('one infantry against one: 4, 10 and 2 of the 16 throws that decide', () => {
  const { win, hold, mutual } = ask('1 inf', '1 inf').value;
  expect([win, hold, mutual].map((chance) => (chance * 16).toFixed(9))).toEqual([4, 10, 2].map((n) => n.toFixed(9)));
});

test('a lone AA gun has only its shots (C3, C7)', () => {
  expect(ask('1 ftr', '1 aa').value.win).toBeCloseTo(5 / 6, 12);
});

test('conditions change the odds', () => {
  const win = (conditions) => ask('2 inf, 1 bomber', '3 inf', conditions).value.win;
  expect(win('bombard 1 bb, 1 cruiser')).toBeGreaterThan(win(''));
  expect(win('keep land')).toBeLessThan(win(''));
  expect(win('keep land; losses bomber')).toBeLessThan(win('keep land'));
});

test.each([
  ['1 inf', '1 dd', '', "don't fight each other"],
  ['1 dd', '1 dd', 'keep land', 'for battles on land'],
  ['200 inf, 100 ftr', '260 inf, 40 aa', '', 'too large'],
  ['9999 inf', '1 inf', '', 'too large'],
  ['1 inf', '1 inf', `bombard ${Array(100).fill('9999 bb').join(', ')}`, 'too large'],
  ['301 dd', '300 dd', '', 'too large'],
  ['1 inf', '1 inf', 'bombard 1 dd', 'Only battleships and cruisers'],
])('%s against %s (%s) is refused', (attack, defend, conditions, cause) => {
  expect(say(ask(attack, defend, conditions).error)).toContain(cause);
});

// The figures are those of a sweep that drops nothing above 1e-18.
test.each([
  ['300 inf', '210 inf', 0.5884057],
  ['300 inf', '300 bomber', 0.4999796],
  ['150 inf, 100 art, 50 tank', '250 inf, 30 tank, 20 ftr', 0.0921062],
  ['60 inf, 20 art, 20 tank, 10 ftr, 5 tac', '90 inf, 10 art, 10 ftr, 5 aa', 0.4381927],
])('%s against %s keeps three decimals', (attack, defend, exact) => {
  const { win, hold, mutual } = ask(attack, defend).value;
  expect(win).toBeCloseTo(exact, 3);
  expect(win + hold + mutual).toBeCloseTo(1, 12);
});

test('a long sea battle is sampled less often, and its margin says so', () => {
  const [short, long] = [ask('1 dd', '1 dd'), ask('12 sub', '12 sub, 1 dd')].map(({ value }) => value.sampled);
  expect(short.trials).toBe(3000);
  expect(long.trials).toBeLessThan(3000);
  expect(long.margin).toBeLessThan(0.025);
});

test('the battles of a forecast share its work, and those left without odds say why', () => {
  const fronts = {
    'holland-belgium': 'normandy-bordeaux',
    poland: 'baltic-states',
    finland: 'karelia',
    romania: 'bessarabia',
  };
  const spaces = Object.entries(fronts).flatMap(([from, to]) => [
    [from, { owner: 'germany', units: { germany: { infantry: 300 } } }],
    [to, { owner: 'france', units: { france: { infantry: 210 } } }],
  ]);
  const position = rules.readPosition({ base: 'empty', spaces: Object.fromEntries(spaces) });
  const orders = Object.entries(fronts).map(([from, to]) => `move all from ${from} to ${to}`);
  const forecasts = rules.forecast(position, 'germany', judge(position, orders.join('\n')).turn);
  expect(forecasts[0].odds.win).toBeCloseTo(0.588, 2);
  expect(forecasts[3].odds).toBeUndefined();
  expect(say(forecasts[3].notes)).toContain('too large');
});

const TRIALS = 600;

test.each([
  {
    name: 'a landing with bombardment, AA guns, aircraft and a joint defence',
    spaces: {
      'holland-belgium': {
        units: { germany: { infantry: 2, artillery: 1, tank: 1, fighter: 1, 'tactical-bomber': 1 } },
      },
      sz110: { units: { germany: { transport: 1, battleship: 1 } } },
      'normandy-bordeaux': { units: { france: { infantry: 4, 'aa-gun': 1 }, britain: { infantry: 1, fighter: 1 } } },
    },
    orders: 'ship 2 inf from Holland to Normandy via sz110\nmove all from Holland to Normandy\nkeep land in Normandy',
  },
  {
    name: 'a sea battle with submarines and aircraft',
    spaces: {
      'holland-belgium': { units: { germany: { fighter: 1 } } },
      sz112: { units: { germany: { submarine: 2 } } },
      sz110: { units: { britain: { battleship: 1, cruiser: 1 } } },
    },
    orders: 'move all from Holland to sz110\nmove all from sz112 to sz110',
  },
])('the forecast of $name matches the resolver', ({ spaces, orders }) => {
  const position = rules.readPosition({ base: 'empty', spaces });
  const { turn, refusals } = judge(position, orders);
  const [{ odds }] = rules.forecast(position, 'germany', turn);
  const chance = seededChance('resolver');
  let wins = 0;
  for (let trial = 0; trial < TRIALS; trial += 1) {
    const { events } = rules.resolve(position, { germany: turn }, new Dice(() => 1 + Math.floor(chance() * 6)));
    wins += Number(events.find((event) => event.kind === 'battle').result === 'won');
  }
  expect(refusals).toEqual([]);
  expect(Math.abs(odds.win - 0.5)).toBeLessThan(0.4);
  expect(Math.abs(wins / TRIALS - odds.win)).toBeLessThan(1.5 / Math.sqrt(TRIALS) + (odds.sampled?.margin ?? 0));
});
