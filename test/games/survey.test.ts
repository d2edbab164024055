import { describe, expect, test } from 'vitest';
import { asLines, judgeLines, PUBLIC, seededChance, seededDice, surveyOf } from '../../src/kit/index.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { Voice } from '../../src/wording/voice.ts';

const SEED = '7'.repeat(64);

function played(rules, steps) {
  const dice = seededDice(SEED);
  let { position } = rules.start(dice);
  for (let step = 0; step < steps; step += 1) {
    const orders = rules.due(position).map(({ seat }) => {
      const lines = rules.bot(rules.view(position, [seat]), seat, seededChance(`${step}`));
      return [seat, judgeLines(rules, position, seat, asLines(lines)).turn];
    });
    ({ position } = rules.resolve(position, Object.fromEntries(orders), dice));
  }
  return position;
}

function worded(rules, position, audience = PUBLIC, language = 'en') {
  const voice = new Voice({ language, names: rules.names, strict: true });
  const line = ({ facts, forces }) =>
    [voice.say(facts), ...forces.map(({ holder, units }) => `${holder}: ${voice.say(units)}`)].join(' | ');
  const survey = surveyOf(rules, rules.view(position, audience));
  return Object.fromEntries(Object.entries(survey).map(([id, space]) => [id, line(space)]));
}

function laidOver(id, spaces, more = {}) {
  const rules = loadRules(id);
  return worded(rules, rules.readPosition({ base: 'opening', spaces, ...more }));
}

describe.each(['aa1914', 'aa1940', 'great-powers', 'melchior', 'paths-of-glory'])('the survey of %s', (id) => {
  const rules = loadRules(id);
  const position = played(rules, 6);
  const audience = rules.seats.slice(0, 1);

  test.each(['en', 'ru', 'ko'])('has words in %s for every space', (language) => {
    const lines = worded(rules, position, audience, language);
    expect(rules.board.spaces.filter((space) => lines[space.id] === undefined)).toEqual([]);
  });

  test('has every force that the map has', () => {
    const view = rules.view(position, audience);
    const survey = surveyOf(rules, view);
    const drawn = Object.entries(rules.mapState(view).spaces).flatMap(([space, { forces = [] }]) =>
      forces.map(({ holder }) => ({ space, holder })),
    );
    const isListed = ({ space, holder }) => survey[space].forces.some((force) => force.holder === holder);
    expect(drawn.length).toBeGreaterThan(0);
    expect(drawn.filter((force) => !isListed(force))).toEqual([]);
  });
});

test('1914 tells cargo by transport, damage, mines, and the army that a minor would raise', () => {
  const load = { transport: 'britain', units: { britain: { infantry: 2 } } };
  const cargo = [load, load, { transport: 'britain', units: { france: { artillery: 1 } } }];
  const lines = laidOver('aa1914', { sz9: { units: { britain: { 'damaged-battleship': 1, transport: 3 } }, cargo } });
  expect(lines.sz9).toBe(
    'mined by the British Empire | britain: 1 damaged battleship, 3 transports; aboard: 2 × (2 infantry)' +
      ' | france: aboard with the British Empire: 1 artillery',
  );
  expect(lines.serbia).toBe('aligned with Russia, would raise 3 infantry, 1 artillery, 2 IPC');
});

test('1940 tells damage to facilities, aircraft on decks, and neutrals with their armies', () => {
  const lines = laidOver('aa1940', { 'united-kingdom': { damage: { factory: 4, 'air-base': 3 } } });
  expect(lines['united-kingdom']).toContain('air base with 3 damage and out of action');
  expect(lines['united-kingdom']).toContain('major industrial complex with 4 damage,');
  expect(lines.sz98).toMatch(/1 aircraft carrier.*; on carriers: 1 tactical bomber/);
  expect(lines.spain).toBe('strict neutral, 2 IPC | neutral: 6 infantry');
});

test('Paths of Glory tells each counter with its step, forts, trenches, terrain and the boxes', () => {
  const lines = laidOver('paths-of-glory', {});
  expect(lines.verdun).toMatch(/^held by the Allies, fort 3, trench 1, France, clear.* \| ap: FR 3 Army 3-3-3/);
  expect(lines.paris).toContain('(FR 6 Army 2-3-3)');
  expect(lines.reserve).toMatch(/cp: .*8 × GE Corps 2-1-4/);
});

test("Melchior tells a nation its own armies, and of others' only the totals in sight (N4)", () => {
  const rules = loadRules('melchior');
  const position = played(rules, 0);
  const own = worded(rules, position, ['almohads']).andalusia;
  expect(own).toMatch(/plains, size 7.*a river on the way to Portugal.*army 1 \(Abu Hafs, skill 3\): 2 spearmen/);
  expect(worded(rules, position).andalusia).toMatch(/out of sight[^|]*$/);
});

test('a rule set with no survey gets what its map shows', () => {
  const state = { owner: 'austria', marks: ['fort'], forces: [{ holder: 'italy', size: '3+1' }] };
  const { names } = loadRules('aa1914');
  const rules = { names, view: () => ({}), mapState: () => ({ spaces: { vienna: state } }) };
  expect(worded(rules, {})).toEqual({ vienna: 'held by Austria-Hungary, fortress | italy: 3+1' });
});
