import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/chance.ts';
import { Dice } from '../../../src/dice/dice.ts';
import { judge, onTurnThree, rules, worded } from './helpers.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const ask = (attack, defend, conditions = '') => rules.odds({ attack, defend, conditions });

describe('odds put as text', () => {
  // Army 5 inflicts 2 3 3 4 4 5, and army 3 inflicts 1 2 2 3 3 4. A 3 or more reduces the lone attacker, so it needs
  // the reply to be 1 (all 6 faces win) or 2 (5 faces, twice): 16 of 36.
  test('one army against another', () => {
    expect(ask('ge1', 'fr5').value.win).toBe(16 / 36);
  });

  test('an empty fort of 3 falls to all but a 1', () => {
    expect(ask('ge1', '', 'fort 3').value).toMatchObject({ win: expect.closeTo(5 / 6, 12), attackerLosses: 0 });
  });

  test('conditions are read in each language', () => {
    const english = ask('ge1, 2 gec', 'fr5, (frc)', 'mountain, trench 1, drm +1, defender drm +2');
    expect(ask('ge1, 2 gec', 'fr5, (frc)', 'горы, окоп 1, модификатор +1, оборона модификатор +2')).toEqual(english);
    expect(ask('ge1, 2 gec', 'fr5, (frc)', '산악, 참호 1, 보정 +1, 방어측 보정 +2')).toEqual(english);
    expect(english.value.win).toBeLessThan(ask('ge1, 2 gec', 'fr5, (frc)').value.win);
  });

  test.each([
    ['ge1', '', '', 'Name the attackers'],
    ['ge1', 'fr5', 'trench 3', 'level 0, 1 or 2'],
    ['ge1', 'fr5', 'rain', '"rain" stands where a terrain'],
    ['9999 gec', 'fr5', '', 'more than 40 units'],
  ])('%s against "%s" in "%s" is refused', (attack, defend, conditions, reason) => {
    expect(worded(ask(attack, defend, conditions).error)).toContain(reason);
  });
});

/** A seeded battle for Cambrai or Verdun, with open country behind the defenders. */
function randomBattle(seed) {
  const chance = seededChance(`battle ${seed}`);
  const one = (list) => list[Math.floor(chance() * list.length)];
  const stack = (units) =>
    units.filter((_, index) => index === 0 || chance() < 0.5).map((unit) => one([unit, `(${unit})`]));
  const [target, second] = one([
    ['cambrai', 'brussels'],
    ['verdun', 'metz'],
  ]);
  const trench = one([0, 0, 0, 1, 2]);
  const position = onTurnThree({
    cp: { hand: ['cp12', 'cp15'], reserve: one([[], ['gec'], ['(gec)', 'gec']]) },
    ap: { reserve: one([[], ['frc'], ['(frc)']]), face_up: ['ap04'], standing: ['retreat'] },
    spaces: {
      sedan: { units: stack(['ge1', 'gec', 'ge2']), control: 'cp' },
      [second]: { units: stack([one(['ge3', 'gec']), 'gec']), control: 'cp' },
      [target]: { units: stack([one(['fr5', 'frc', 'ru1']), 'befc', 'fr6']), trench: { ap: trench } },
    },
  });
  const verb = trench === 0 && chance() < 0.5 ? 'flank' : 'attack';
  return {
    position,
    target,
    verb,
    text: `play 12 ops\n${verb} ${target} from sedan, ${second}\n${one(['use 15', 'use none'])}`,
  };
}

test.each(Array.from({ length: 10 }, (_, seed) => seed))(
  'battle %i comes out as forecast, over every throw',
  (seed) => {
    const { position, target, verb, text } = randomBattle(seed);
    const { turn } = judge(position, 'cp', text);
    const [{ odds }] = rules.forecast(position, 'cp', turn);
    const throws = (verb === 'flank' ? FACES : [1]).flatMap((flank) =>
      FACES.flatMap((cp) => FACES.map((ap) => ({ flank, cp, ap }))),
    );
    const real = { win: 0, hold: 0, mutual: 0, undecided: 0, attackerLosses: 0, defenderLosses: 0 };
    let resolution: unknown;
    for (const faces of throws) {
      resolution = rules.resolve(
        position,
        { cp: turn },
        new Dice(({ kind, by }) => faces[kind === 'flank' ? kind : by]),
      );
      const { spaces } = resolution.position;
      const survives = ['sedan', 'brussels', 'metz'].some((space) => spaces[space].units);
      const cleared = survives ? 'win' : 'mutual';
      const lost = (side) => resolution.events.filter((event) => event.cause === 'fire' && event.side === side).length;
      real[spaces[target].units ? 'hold' : cleared] += 1 / throws.length;
      real.attackerLosses += lost('cp') / throws.length;
      real.defenderLosses += lost('ap') / throws.length;
    }
    for (const [key, value] of Object.entries(real)) expect(odds[key], key).toBeCloseTo(value, 10);
    expect(rules.account(position, resolution, []).logs[0].odds).toEqual(odds);
  },
);
