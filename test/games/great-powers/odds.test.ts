import { describe, expect, test } from 'vitest';
import { seededDice, sha256 } from '../../../src/dice/protocol.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { english, positionWith, rules, submissionsOf } from './support.ts';

const FACES = [0, 1, 2, 3, 4];
const ask = (attack, defend, conditions = '') => rules.odds({ attack, defend, conditions });
const size = (army) => Object.values(army?.units ?? {}).reduce((sum, count) => sum + count, 0);
const battlesIn = ({ events }) => events.filter((event) => event.kind.endsWith('battle'));

function plan(patch, text) {
  const position = positionWith({ stage: 'actions', ...patch });
  const submissions = submissionsOf(position, { fabii: text });
  const forecasts = rules.forecast(position, 'fabii', submissions.fabii);
  wordEverything(rules, forecasts);
  return { position, submissions, odds: forecasts.flatMap((forecast) => forecast.odds ?? []) };
}

/** What the real resolver does with each pair of dice, read from the positions that it gives. */
function overEveryRoll({ position, submissions }, measure) {
  const sums = { win: 0, attackerLosses: 0, defenderLosses: 0 };
  for (const faces of FACES.flatMap((a) => FACES.map((b) => [a, b]))) {
    const dice = scriptedDice([{ kind: 'battle', faces }, { kind: 'naval', faces }, { always: 1 }]);
    const measured = measure(rules.resolve(position, submissions, dice).position);
    for (const key of Object.keys(sums)) sums[key] += measured[key] / 25;
  }
  return Object.fromEntries(Object.entries(sums).map(([key, sum]) => [key, expect.closeTo(sum, 10)]));
}

describe('odds', () => {
  test('equal armies: the attacker needs the higher die, 10 times in 25', () => {
    expect(ask('3 militia', '3 mercenaries').value).toMatchObject({ win: 0.4, hold: 0.6, mutual: 0, undecided: 0 });
  });

  // Rome owns each battlefield, so only a defender that holds it loses a unit to attrition as well.
  test.each([
    ['2 militia, guard', '3 militia, 2 mercs', 'defender freedom 45, cornered', 'campania', 'move rome-1 to Samnium'],
    [
      '2 ополченца, гвардия',
      '3 ополченца, 2 наёмника',
      'десант, оборона свобода 45 окружение',
      'latium',
      'move rome-1 via Tyrrhenian to Etruria',
    ],
  ])(
    '%s against %s (%s) match the resolver, in the question, the forecast and the log',
    (attack, defend, conditions, at, text) => {
      const field = text.split(' ').at(-1).toLowerCase();
      const armies = { 'rome-1': { at, units: { militia: 2, guard: 1 } }, 'rome-2': null, 'carthage-2': { at: field } };
      const planned = plan({ armies }, text);
      const real = overEveryRoll(planned, ({ armies: after }) => {
        const win = Number(after['rome-1']?.at === field);
        const attrition = win ? 0 : 1;
        return {
          win,
          attackerLosses: 3 - size(after['rome-1']),
          defenderLosses: 5 - size(after['carthage-2']) - attrition,
        };
      });
      const resolution = rules.resolve(planned.position, planned.submissions, seededDice(sha256('log')));
      const [log] = rules.account(planned.position, resolution, []).logs;
      expect([ask(attack, defend, conditions).value, planned.odds[0], log.odds]).toMatchObject([real, real, real]);
    },
  );

  test('a sea battle matches the resolver', () => {
    const planned = plan({}, 'fleet 3 to African');
    const real = overEveryRoll(planned, ({ spaces: { african } }) => {
      const win = Number(african.control === 'rome');
      return { win, attackerLosses: 3 - win * african.fleet, defenderLosses: 2 - (1 - win) * african.fleet };
    });
    expect([ask('3 squadrons', '2 squadrons').value, planned.odds[0]]).toMatchObject([real, real]);
  });

  test("a march's second battle allows for the losses of its first, over 1,200 seeded marches", () => {
    const { position, submissions, odds } = plan(
      { turn: 10, families: { fabii: { hired: 2 } } },
      'assign 2 mercs to rome-1\nmove rome-1 via Apulia, Bruttium to Syracuse',
    );
    const marches = Array.from({ length: 1200 }, (_, seed) =>
      battlesIn(rules.resolve(position, submissions, seededDice(sha256(`march ${seed}`)))),
    );
    expect(odds).toHaveLength(3);
    for (const [index, { win, attackerLosses }] of odds.entries()) {
      const fought = marches.flatMap((battles) => battles[index]?.result ?? []);
      const mean = (value) => fought.reduce((sum, result) => sum + value(result), 0) / fought.length;
      expect(Math.abs(mean((result) => Number(result.winner === 'attacker')) - win)).toBeLessThan(0.035);
      expect(Math.abs(mean((result) => result.losses.attacker) - attackerLosses)).toBeLessThan(0.05);
    }
  });

  test('the largest battle that a line can hold is still exact', () => {
    const host = Array(45).fill('9999 mercs').join(', ');
    expect(ask(host, host).value).toMatchObject({ win: 0.4, hold: 0.6 });
  });

  test('a warlike guard has power 5', () => {
    expect(ask('guard', '5 natives', 'warlike').value.win).toBe(0.4);
  });

  test.each([
    ['3 militai', '1 merc', '', 'Did you mean "militia"?'],
    ['3 militia', '', '', 'The line stops'],
    ['3 natives', '1 merc', '', 'only defend'],
    ['2 squadrons', '1 merc', '', 'only squadrons'],
    ['1 merc', '1 merc', 'freedom 101', '0 to 100'],
    ['1 merc', '1 merc', 'uphill', 'landing, attacker'],
  ])('"%s" against "%s" (%s) is refused', (attack, defend, conditions, why) => {
    const { error } = ask(attack, defend, conditions);
    expect(english.say(error)).toContain(why);
    wordEverything(rules, error);
  });
});
