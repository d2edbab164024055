/** What a game that moves from revision 1 learns from its stored turns. upgrade.test.ts has whole homes. */

import { describe, expect, test } from 'vitest';
import { onTurnThree, rules } from './helpers.ts';

const NEW_TURN = { kind: 'turn', turn: 3 };
const played = (card) => ({ kind: 'played', side: card.slice(0, 2), card, mode: 'event', points: 0 });
const went = (how, unit, ...path) => ({ kind: 'went', how, units: [unit], path });
const declaredRp = (side, pool, amount) => ({ kind: 'rp', side, pool, amount, cause: 'adjust' });
const declaredVp = (amount) => ({ kind: 'adjusted', change: { code: 'paths-of-glory.adjust-vp', values: { amount } } });
const attackBy = (counter, space, battle) => ({ kind: 'opened', battle, attackers: [{ counter, space }] });

/** Each step is the events of one resolution, the oldest first. */
function carry(patch, ...steps) {
  const position = onTurnThree(patch);
  const moved = rules.carry(position, steps.map((events) => ({ position, events })).reverse());
  return moved === position ? 'unchanged' : moved;
}

describe("this turn's quotas (N1 to N4)", () => {
  test.each([
    ['br_sr', went('redeploy', 'brc', 'reserve', 'cairo')],
    ['ru_sr', went('redeploy', 'ruc', 'kars', 'reserve')],
    ['cp_sr', went('redeploy', 'gec', 'berlin', 'ankara')],
    ['ru_march', went('move', 'ruc', 'caucasus', 'poti')],
    ['ru_march', went('retreat', 'ruc', 'grozny', 'caucasus')],
    ['ru_march', attackBy('ruc', 'caucasus', 'poti')],
  ])('%s is used', (quota, event) => {
    expect(carry({}, [NEW_TURN], [event]).quotas).toEqual([quota]);
  });

  test('an earlier turn uses none, nor does a Turk', () => {
    const [earlier, turk] = [went('move', 'ruc', 'caucasus', 'poti'), went('redeploy', 'tuc', 'reserve', 'ankara')];
    expect(carry({}, [earlier, NEW_TURN], [turk])).toBe('unchanged');
  });
});

describe('Allenby (N5)', () => {
  const enteredIn = (place) => [played('ap50'), { kind: 'arrived', side: 'ap', units: ['ne'], place }];
  const standingIn = (space) => ({ events: { ap50: 2 }, at_war: ['tu'], spaces: { [space]: { units: ['ne'] } } });

  test('is homebound if he entered in London', () => {
    expect(carry(standingIn('calais'), enteredIn('london'), [NEW_TURN]).homebound).toEqual(['ne']);
  });

  test('is not if he entered in Egypt, or has gone there since', () => {
    expect(carry(standingIn('calais'), enteredIn('alexandria'), [NEW_TURN])).toBe('unchanged');
    expect(carry(standingIn('cairo'), enteredIn('london'), [NEW_TURN])).toBe('unchanged');
  });
});

describe('RP from events count once (K9)', () => {
  const events = { cp33: 2, cp27: 3, cp53: 2 };
  const replacing = (active, cp, ap) => ({ phase: 'replace', active, events, cp: { rp: cp }, ap: { rp: ap } });
  const pools = ({ cp, ap }) => [cp.rp, ap.rp];
  const declared = [declaredRp('cp', 'ge', 1), declaredRp('ap', 'br', -4), declaredRp('ap', 'ru', -2)];

  test('in the replacement phase, where nobody declared them', () => {
    const moved = carry(replacing('ap', { ge: 2 }, { br: 5, ru: 3 }), [NEW_TURN]);
    expect(pools(moved)).toEqual([{ ge: 3 }, { br: 1, ru: 1 }]);
  });

  test('where they were declared', () => {
    expect(carry(replacing('ap', { ge: 3, ah: 1 }, { br: 1, ru: 1 }), [NEW_TURN], declared)).toBe('unchanged');
  });

  test('where the Allies have spent theirs', () => {
    expect(pools(carry(replacing('cp', {}, {}), [NEW_TURN], declared.slice(1)))).toEqual([{ ge: 1 }, {}]);
  });

  test("where they were declared along with an event, unless they were that event's own", () => {
    const declaredWith = (card) => carry({ events, cp: { rp: { ge: 1 } } }, [NEW_TURN], [played(card), declared[0]]);
    expect(declaredWith('cp06').cp.rp).toEqual({});
    expect(declaredWith('cp05')).toBe('unchanged');
  });
});

describe('High Seas Fleet (Z25)', () => {
  const waiting = { active: 'ap', events: { cp25: 3 }, vp: 11 };

  test("still waits for the Allies' action, and a VP that was declared for it waits too", () => {
    expect(carry(waiting, [NEW_TURN], [played('cp25')])).toMatchObject({ sortie: true, vp: 11 });
    expect(carry(waiting, [NEW_TURN], [played('cp25'), declaredVp(1)])).toMatchObject({ sortie: true, vp: 10 });
  });

  test('is past once they have had it', () => {
    const passes = ['ap', 'cp'].map((side) => [{ kind: 'passed', side }]);
    expect(carry({ ...waiting, active: 'cp' }, [played('cp25')], passes[0])).toBe('unchanged');
    expect(carry(waiting, [played('cp25')], ...passes)).toBe('unchanged');
  });
});

test('a French offensive that the mutiny had lifted is a warning, unless the French have attacked (Z47)', () => {
  const mutiny = { events: { cp47: 2 } };
  const rolled = (die) => [NEW_TURN, { kind: 'mandated', side: 'ap', die, bonus: 0, duty: 'none' }];
  expect(carry(mutiny, rolled(1)).ap.mo).toBe('fr');
  expect(carry(mutiny, rolled(1), [attackBy('fr5', 'sedan', 'metz')])).toBe('unchanged');
  expect(carry(mutiny, rolled(6))).toBe('unchanged');
});

test("a combat that has yet to fire gets Brusilov's bonus, unless one was declared (P46)", () => {
  const party = (counter, space, modifiers = []) => ({
    fighters: [{ counter, space }],
    cards: [],
    modifiers,
    effects: [],
  });
  const stopped = (modifiers) => ({
    active: 'ap',
    events: { ap46: 3 },
    ap: { out: ['ap46'] },
    spaces: { dubno: { units: ['ru3'] }, tarnopol: { units: ['ah3'] } },
    action: {
      ...{ event: true, ops: 4, ready: {}, open: [], attacks: [], attacked: [], retreated: {}, sallied: {} },
      question: { kind: 'cards', seat: 'cp' },
      combat: {
        ...{ space: 'tarnopol', empty_fort: false, choices: [], retreat: 0, trail: [] },
        attack: party('ru3', 'dubno', modifiers),
        defend: party('ah3', 'tarnopol'),
        agenda: [
          { task: 'cards', role: 'defend' },
          { task: 'engage', role: 'attack' },
        ],
      },
    },
  });
  expect(carry(stopped([])).action.combat.attack.modifiers).toEqual([{ source: 'ap46', add: 1 }]);
  expect(carry(stopped([{ source: 'declared', add: 1 }]))).toBe('unchanged');
});

test('a game that moves to these rules after the Tsar fell gets the Russian count of that day (T3)', () => {
  const holding = (ids, events) =>
    onTurnThree({ events, spaces: Object.fromEntries(ids.map((id) => [id, { control: 'cp', units: [] }])) });
  const now = holding(['lodz', 'kiev', 'vilna'], { cp28: 1, cp52: 2 });
  const before = holding(['lodz', 'kiev'], { cp28: 1 });
  const earlier = [now, before, holding([], {})].map((position) => ({ position, events: [] }));
  expect(rules.carry(now, earlier).tsar_fell).toBe(2);
  expect(rules.carry(before, earlier.slice(1))).toBe(before);
});

test('a game that moves to these rules after Salonika gets the Greek corps, once (P30, P44)', () => {
  const moved = rules.carry(onTurnThree({ events: { ap30: 2 } }), []);
  expect(['athens', 'florina', 'larisa'].flatMap((id) => moved.spaces[id].units)).toEqual(['grc', 'grc', 'grc']);
  expect(rules.carry(moved, [])).toBe(moved);
  const atWar = onTurnThree({ events: { ap30: 2, ap44: 2 }, at_war: ['gr'] });
  expect(rules.carry(atWar, [])).toBe(atWar);
});
