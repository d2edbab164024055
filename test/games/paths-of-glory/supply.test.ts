import { describe, expect, test } from 'vitest';
import { judge, onTurnThree, worded } from './helpers.ts';

function supplyWarnings(position, seat, text) {
  const { refusals, warnings } = judge(position, seat, text);
  expect(refusals).toEqual([]);
  return warnings.filter(({ rules }) => rules.includes('S1')).map(({ line, reason }) => [line, worded(reason)]);
}

describe('check warns of units that are left out of supply (S1)', () => {
  // Brussels is fed only through Liege, whose fort the corps besiege.
  const pastTheFort = (spaces = {}) =>
    onTurnThree({
      cp: { hand: ['cp12'] },
      spaces: { liege: { units: ['ge1'] }, brussels: { units: ['ge2'], control: 'cp' }, ...spaces },
    });

  test('a unit that stays where it is, on the line that cuts it off', () => {
    const [warning, ...others] = supplyWarnings(pastTheFort(), 'cp', 'play cp12 ops\nmove ge1 to aachen');
    expect(warning).toEqual([2, expect.stringMatching(/GE 2 Army will be out of supply in Brussels/)]);
    expect(others).toEqual([]);
  });

  test('nobody, where a later line takes the place of the unit that left', () => {
    const position = pastTheFort({ koblenz: { units: ['ge3'] } });
    const text = 'play cp12 ops\nmove ge3 to liege\nmove ge1 to aachen';
    expect(supplyWarnings(position, 'cp', text)).toEqual([]);
  });

  test('a unit that moved in supply, and is cut off by a later line', () => {
    const text = 'play cp12 ops\nmove ge2 to cambrai\nmove ge1 to aachen';
    expect(supplyWarnings(pastTheFort(), 'cp', text)).toEqual([[2, expect.stringContaining('Cambrai')]]);
  });

  test('not a unit that was cut off already', () => {
    const position = pastTheFort({ orleans: { units: ['gec'], control: 'cp' } });
    expect(supplyWarnings(position, 'cp', 'play cp12 ops\nmove ge2 to cambrai')).toEqual([]);
  });
});

describe('H1', () => {
  const inBulgaria = (patch, units) =>
    onTurnThree({ at_war: ['bu'], spaces: { sofia: { units } }, ...patch, cp: { hand: ['cp12'], ...patch.cp } });
  const rulesBroken = (position, text) => judge(position, 'cp', text).refusals.flatMap(({ rules }) => rules);

  test("a unit that lives on an ally's source can't be restored, and the ally's own can", () => {
    const position = inBulgaria({ phase: 'replace', cp: { rp: { ge: 1, bu: 1 } } }, ['(gec)', '(buc)']);
    expect(rulesBroken(position, 'restore gec')).toEqual(['H1']);
    expect(rulesBroken(position, 'restore buc')).toEqual([]);
  });

  test('nor can it be joined from the reserve', () => {
    const position = inBulgaria({ cp: { reserve: ['gec', 'buc'] } }, ['gec']);
    expect(rulesBroken(position, 'play cp12 sr\nredeploy gec from reserve to sofia')).toEqual(['H1']);
    expect(rulesBroken(position, 'play cp12 sr\nredeploy buc from reserve to sofia')).toEqual([]);
  });
});
