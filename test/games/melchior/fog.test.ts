/** N4, as a property: whatever a nation may not know can be changed, and nothing that it is shown changes. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/chance.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { judge, opening, rules, say, wholeGame } from './support.ts';

const neighbours = Object.fromEntries(rules.board.spaces.map((space) => [space.id, space.neighbours]));
const total = (units) => Object.values(units).reduce((sum, count) => sum + count, 0);

/** Worked out here from the rule's words, and not by the code under test. */
function inSight({ spaces, armies }, seat) {
  const held = Object.keys(spaces).filter(
    (id) => (spaces[id].occupier ?? spaces[id].owner) === seat || spaces[id].units?.[seat],
  );
  const camps = Object.keys(armies)
    .filter((key) => key.startsWith(`${seat}-`))
    .map((key) => armies[key].at);
  return new Set([...held, ...camps].flatMap((id) => [id, ...neighbours[id]]));
}

function changeOtherNations(position, seat, noise) {
  for (const [id, nation] of Object.entries(position.nations)) {
    if (id === seat) continue;
    Object.assign(nation, {
      money: noise,
      xp: noise,
      org: 2,
      morale: noise,
      weariness: noise,
      traits: [],
      tactics: ['ambush'],
    });
    Object.assign(nation, { goods: {}, offers: { merc_sword: 1 }, claims: ['anjou'], annexLimit: 0, unpaid: true });
  }
  for (const commander of Object.values(position.commanders)) {
    if (commander.nation !== seat) commander.skill = noise % 7;
  }
}

function withOtherSecrets(before, seat, noise) {
  const position = structuredClone(before);
  const seen = inSight(position, seat);
  const unseen = Object.keys(neighbours).filter((id) => !seen.has(id));
  changeOtherNations(position, seat, noise);
  for (const [key, army] of Object.entries(position.armies)) {
    if (key.startsWith(`${seat}-`)) continue;
    const moved = seen.has(army.at) ? {} : { at: unseen[noise % unseen.length], units: { sword: noise } };
    Object.assign(army, { units: { camel: total(army.units) }, losses: noise, retreatTo: 'anjou' }, moved);
  }
  for (const [id, { units = {}, size }] of Object.entries(position.spaces)) {
    for (const nation of Object.keys(units).filter((each) => each !== seat)) {
      units[nation] = { [size === undefined ? 'heavy_ship' : 'camel']: seen.has(id) ? total(units[nation]) : noise };
    }
  }
  return rules.readPosition(position);
}

function shownTo(position, seat, text) {
  const view = rules.view(position, [seat]);
  const { turn, refusals, warnings } = judge(text, position, seat);
  return {
    view,
    everyone: rules.view(position, []),
    sheets: [rules.balanceSheet(view, seat), rules.standings(view), rules.mapState(view)],
    verdicts: [refusals, warnings, judge(`${text}\nassign Otto to army 6`, position, seat).refusals],
    forecast: rules.forecast(position, seat, turn),
    bot: rules.bot(view, seat, seededChance('fog')),
  };
}

test("another nation's secrets change no view, sheet, map, check, forecast or bot", () => {
  const game = wholeGame();
  const property = fc.property(
    fc.nat(game.length - 1),
    fc.nat(5),
    fc.integer({ min: 1, max: 99 }),
    (turn, pick, noise) => {
      const { before, submissions } = game[turn];
      const [seat, lines] = Object.entries(submissions).at(pick % Object.keys(submissions).length);
      const text = lines.map((line) => line.text).join('\n');
      expect(shownTo(withOtherSecrets(before, seat, noise), seat, text)).toEqual(shownTo(before, seat, text));
    },
  );
  fc.assert(property, { seed: 1200, numRuns: 18 });
});

test('a neighbour is seen as an owner and a total, and the public sees no force', () => {
  const { spaces } = rules.mapState(rules.view(opening, ['france']));
  expect(spaces.normandy.forces).toEqual([{ holder: 'england', size: '4' }]);
  expect(spaces.holstein.forces).toEqual([]);
  expect(Object.values(rules.mapState(rules.view(opening, [])).spaces).flatMap((space) => space.forces)).toEqual([]);
});

function accountWith(orders, audience, position = opening) {
  const submissions = Object.entries(orders).map(([seat, text]) => [seat, judge(text, position, seat).turn]);
  const dice = scriptedDice([{ kind: 'mercenary', by: 'denmark', always: orders.denmark ? 6 : 1 }, { always: 1 }]);
  return rules.account(position, rules.resolve(position, Object.fromEntries(submissions), dice), audience);
}

test("a nation's quiet doings leave the public account, and every other nation's, as they were", () => {
  const denmark =
    'recruit 2 sword into army 3 at Roskilde\nbuy 1 wood\nmove army 1 to Jutland\nsail from sea 2 to sea 1\nraze Paris';
  for (const audience of [[], ['france'], ['empire']]) {
    expect(accountWith({ denmark }, audience)).toEqual(accountWith({}, audience));
  }
  expect(accountWith({ denmark }, ['denmark']).fates.denmark).toHaveLength(5);
});

test('a pirate is named to nobody until he is fought', () => {
  const orders = { england: 'pirate in Channel' };
  expect(accountWith(orders, [])).toEqual(accountWith({}, []));
  const { notes, money } = accountWith(orders, ['france']);
  expect(say(notes.at(-1))).toContain('Pirates robbed your merchants');
  expect(JSON.stringify([notes.slice(1), money])).not.toContain('england');
  const guarded = rules.readPosition({
    base: 'opening',
    spaces: { channel: { units: { england: { light_ship: 1 }, france: { heavy_ship: 1 } } } },
  });
  const { chronicle } = accountWith({ ...orders, france: 'hunt pirates in Channel' }, [], guarded);
  expect(say(chronicle[0].text)).toContain('The flags of England');
});
