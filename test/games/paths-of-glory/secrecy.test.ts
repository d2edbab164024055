import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/chance.ts';
import { seededDice, sha256 } from '../../../src/dice/protocol.ts';
import { cardName } from '../../../src/games/paths-of-glory/world/phrases.ts';
import { asking, botCampaign, judge, onTurnThree, play, rules, worded } from './helpers.ts';

const steps = botCampaign();
const other = (side) => (side === 'cp' ? 'ap' : 'cp');
const isLooking = (position) => position.action?.question.kind === 'ops';
const reveals = ({ events }) => events.some(({ kind }) => kind === 'revealed');

/** P23, Z17: a spy is shown the list of the enemy's hand. All else that it is shown must not depend on that hand. */
const butForHand = (shown, { hand }) => shown.replaceAll(JSON.stringify(hand.map(cardName)), '"the hand"');

/** The same position, but for which of a side's unseen cards are in its hand. */
function redealt(position, side, seed, standing = position[side].standing) {
  const chance = seededChance(String(seed));
  const { hand, deck } = position[side];
  const keyed = [...hand, ...deck].map((card) => [chance(), card]);
  const cards = keyed.sort(([a], [b]) => a - b).map(([, card]) => card);
  return {
    ...position,
    [side]: { ...position[side], hand: cards.slice(0, hand.length), deck: cards.slice(hand.length), standing },
  };
}

function seenBy(position, audience) {
  const view = asking.view(position, audience);
  const due = asking.due(position).map((each) => (audience.includes(each.seat) ? each : [each.seat, each.question]));
  const sheets = audience.map((seat) => asking.balanceSheet(view, seat));
  const isSpy = isLooking(position) && audience.includes(position.active);
  const asked = isSpy ? butForHand(JSON.stringify(due), position[other(position.active)]) : due;
  return JSON.stringify([
    view,
    asked,
    sheets,
    asking.standings(view),
    asking.mapState(view),
    asking.calendar(position),
  ]);
}

const anyStep = fc.tuple(fc.nat(steps.length - 1), fc.nat());
/** These are always tried, with an even seed and an odd one. */
const spySteps = steps.flatMap(({ before, resolution }, index) =>
  isLooking(before) || reveals(resolution) ? [[[index, 1]], [[index, 2]]] : [],
);
const holds = (check) =>
  fc.assert(
    fc.property(anyStep, ([index, seed]) => check(steps[index], seed)),
    { seed: 1914, numRuns: 60 + spySteps.length, examples: spySteps },
  );

test("the bots' game has a spy of each side", () => {
  const spies = steps.filter(({ resolution }) => reveals(resolution)).map(({ before }) => before.active);
  expect(spies.sort()).toEqual(['ap', 'cp']);
});

describe("another hand, or other standing orders, on the enemy's side", () => {
  test('change nothing that a seat or the public is shown', () => {
    holds(({ before }, seed) => {
      const side = seed % 2 ? 'cp' : 'ap';
      const changed = redealt(before, side, seed, ['hold', 'use none']);
      for (const audience of [[other(side)], []]) expect(seenBy(changed, audience)).toBe(seenBy(before, audience));
    });
  });

  test('change no verdict, refusal, forecast or withholding', () => {
    holds(({ before, submissions }, seed) => {
      const [[seat, orders]] = Object.entries(submissions);
      const changed = redealt(before, other(seat), seed, ['hold', 'use 4']);
      const [probe = `${other(seat)}04`] = before[other(seat)].hand;
      const texts = [
        orders.map((line) => line.text).join('\n'),
        `play ${probe} ops`,
        `use ${probe}`,
        `discard ${probe}`,
      ];
      const answer = (position, text) => {
        const { refusals, warnings, turn } = judge(position, seat, text, asking);
        const forecast = refusals.length === 0 && turn.length > 0 ? asking.forecast(position, seat, turn) : [];
        const isSecret = asking.keepsSecret(
          position,
          seat,
          turn.map((line) => line.order),
        );
        return [refusals, warnings, forecast, isSecret];
      };
      for (const text of texts) expect(answer(changed, text)).toEqual(answer(before, text));
    });
  });
});

test("another hand that stays unplayed changes nothing in the enemy's report, in who is asked, or in the dice's shape", () => {
  holds(({ before, submissions }, seed) => {
    const [seat] = Object.keys(submissions);
    const resolveFrom = (position) => {
      const dice = seededDice(sha256(`secrecy ${seed}`));
      const resolution = asking.resolve(position, submissions, dice);
      const rolls = dice.rolls.map((roll) => (roll.kind === 'draw' ? { ...roll, faces: roll.faces.length } : roll));
      const [own, told] = [[seat], []].map((each) => JSON.stringify(asking.account(position, resolution, each)));
      const accounts = [reveals(resolution) ? butForHand(own, position[other(seat)]) : own, told];
      return [accounts, rolls, seenBy(resolution.position, [seat]), seenBy(resolution.position, [])];
    };
    expect(resolveFrom(redealt(before, other(seat), seed, []))).toEqual(
      resolveFrom(redealt(before, other(seat), 0, [])),
    );
  });
});

test('the deal is told to its owner alone', () => {
  const opening = rules.start(seededDice(sha256('deal')));
  const read = (audience) => worded(rules.account(undefined, opening, audience).notes);
  for (const card of opening.position.ap.hand) {
    expect(read(['ap'])).toContain(card);
    expect(read(['cp']) + read([])).not.toContain(card);
  }
});

test('attacks still to come, and the cards under them, are hidden while a question is open', () => {
  const position = onTurnThree({
    cp: { hand: ['cp15'] },
    ap: { hand: ['ap01'] },
    spaces: {
      sedan: { units: ['ge2', 'ge3'], control: 'cp' },
      cambrai: { units: ['fr5'] },
      brussels: { units: ['bef'] },
    },
  });
  const text = 'play none\nattack cambrai with ge2\nlosses ge2\nattack brussels with ge3\nuse cp15';
  const resolution = play(position, 'cp', text, [], asking);
  const shown = JSON.stringify([seenBy(resolution.position, ['ap']), asking.account(position, resolution, ['ap'])]);
  expect(JSON.stringify(asking.view(resolution.position, ['cp']))).toContain('use cp15');
  expect(shown).not.toMatch(/cp15|losses ge2/);
  expect(asking.view(resolution.position, ['ap']).position.action.attacks).toEqual([]);
});

test('a spy sees the hand only once the card is played, and the public never does', () => {
  const position = onTurnThree({ cp: { hand: ['cp17'] }, ap: { hand: ['ap33'] } });
  const text = 'play 17 event';
  const { turn, warnings } = judge(position, 'cp', text);
  expect(JSON.stringify([warnings, rules.forecast(position, 'cp', turn)])).not.toContain('ap33');
  const resolution = play(position, 'cp', text, []);
  expect(worded(rules.due(resolution.position)[0].task)).toContain('ap33');
  expect(JSON.stringify(rules.account(position, resolution, []))).not.toContain('ap33');
});

test('a spy who operates at once is shown the hand in the report, and nobody else is (P23)', () => {
  const spaces = { paris: { units: ['fr6'] } };
  const position = onTurnThree({ active: 'ap', ap: { hand: ['ap23'] }, cp: { hand: ['cp41'] }, spaces });
  const resolution = play(position, 'ap', 'play 23 event\nmove fr6 from paris to melun', []);
  const isShown = (audience) => JSON.stringify(rules.account(position, resolution, audience)).includes('cp41');
  expect([['ap'], ['cp'], []].map(isShown)).toEqual([true, false, false]);
});

test.each([
  ['use cp18, cp04 at metz', true],
  ['attack sedan from koblenz', true],
  ['pass # saving cp12 for later', true],
  ['play cp12 ops', false],
  ['hold at metz', false],
])('the text "%s" is withheld: %s', (text, isSecret) => {
  const position = onTurnThree({});
  expect(rules.keepsSecret(position, 'cp', [rules.readLine(text, position, 'cp').order])).toBe(isSecret);
});
