import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { seededDice, sha256 } from '../../../src/dice/protocol.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { faultsOf } from '../../support/faults.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { ALLIES, ALPHA, GERMANY, Table } from '../../support/table.ts';
import { judge, positionOf, rules, say } from './support.ts';

const loaded = (units) => ({ transport: 'britain', units: { britain: units } });

/** Two sea battles, with landings, a bombardment, a neutral, a fighter, a walk-out and new units waiting on them. */
const FRONT = {
  turn: 'britain',
  treasury: { britain: 20 },
  spaces: {
    london: { units: { britain: { infantry: 2, fighter: 1 } } },
    belgium: { owner: 'germany', units: { germany: { infantry: 1, artillery: 1 } } },
    picardy: { units: { britain: { infantry: 3 }, germany: { infantry: 1 } } },
    india: { units: { britain: { infantry: 4 } } },
    sz9: {
      units: { britain: { battleship: 1, cruiser: 1, transport: 3 }, germany: { cruiser: 2, submarine: 2 } },
      cargo: [loaded({ infantry: 1 }), loaded({ infantry: 2 }), loaded({ infantry: 1, artillery: 1 })],
    },
    sz7: { units: { britain: { cruiser: 2, submarine: 1 }, germany: { submarine: 2, transport: 1 } } },
    sz17: {
      units: { britain: { battleship: 1, transport: 2 } },
      cargo: [loaded({ infantry: 2 }), loaded({ infantry: 2 })],
    },
  },
};
const ORDERS = [
  'buy 2 inf in India',
  'buy 1 sub',
  'unload 3 inf, 1 art from sz9 to Belgium',
  'move 1 ftr from London to Belgium',
  'unload 2 inf from sz17 to Albania; unload 2 inf from sz17 to Greece',
  'move 3 inf from India to Persia',
  'sponsor Austria in Persia',
  'attack Picardy',
  'attack sz7',
];
const ASKING = [...ORDERS, 'ask in sz9', 'ask in sz7'];
const frontWith = (order) => positionOf({ ...FRONT, standing: { germany: [order] } });
const throughJson = (position) => rules.readPosition(JSON.parse(JSON.stringify(position)));

function step(position, seat, texts, dice) {
  const { turn, refusals } = judgeLines(rules, position, seat, asLines(texts));
  expect(refusals).toEqual([]);
  return rules.resolve(position, { [seat]: turn }, dice);
}

const missing = () => scriptedDice([{ always: 6 }]);
const paused = (order = 'submerge never') => step(frontWith(order), 'britain', ASKING, missing()).position;

test('a turn that stops at every chance ends as it would unasked, with the same dice (Q18, Q19)', () => {
  let questions = 0;
  for (let trial = 0; trial < 15; trial += 1) {
    const [straight, halting] = [0, 1].map(() => seededDice(sha256(`trial ${trial}`)));
    const expected = step(frontWith('submerge alone'), 'britain', ORDERS, straight).position;
    let { position } = step(frontWith('submerge ask'), 'britain', ASKING, halting);
    for (; position.question; questions += 1) {
      const { kind, seats } = position.question;
      position = step(throughJson(position), seats[0], [kind === 'retreat' ? 'continue' : 'pass'], halting).position;
    }
    expect(rules.withoutStandingOrders(position)).toEqual(rules.withoutStandingOrders(expected));
    expect(halting.rolls).toEqual(straight.rolls);
  }
  expect(questions).toBeGreaterThan(30);
});

test('a paused position depends on no line number, which the ledger does not keep', () => {
  const kept = judge(frontWith('submerge never'), '', ...ASKING).turn.map(({ text }) => text);
  expect(step(frontWith('submerge never'), 'britain', kept, missing()).position).toEqual(paused());
});

test("neither a question nor its odds tell another power's standing orders", () => {
  const seen = (order) => {
    const view = rules.view(paused(order), ['britain']);
    return [view, rules.due(paused(order)), rules.prospects(view, 'britain')];
  };
  expect(seen('lose cruiser, sub')).toEqual(seen('submerge never'));
});

test.each([
  ['submerge never', 'britain', ['continue', 'continue always', 'retreat', 'pass', 'submerge']],
  ['submerge ask', 'germany', ['continue', 'pass', 'submerge']],
])('under "%s", %s is offered every answer, and each has its odds and wording', (order, seat, answers) => {
  const position = paused(order);
  const view = rules.view(position, [seat]);
  const [due] = rules.due(position);
  const linesIn = (language) => {
    const offers = rules.offers(view, { seat, due, draft: [], language });
    return [...offers.listed(), ...offers.at('sz7')]
      .filter(({ isStanding }) => !isStanding)
      .map(({ parts }) => parts.join(' '));
  };
  expect(linesIn('en')).toEqual(answers);
  const lines = LANGUAGES.flatMap((language) => [...linesIn(language), ...rules.sampleOrders(view, seat, language)]);
  for (const line of [...lines, ...rules.bot(view, seat, seededChance('answer'))]) {
    wordEverything(rules, rules.account(position, step(position, seat, [line], missing()), [seat]));
  }
  wordEverything(rules, [due, rules.prospects(view, seat)]);
});

test('the odds of an answer are those of the fleets that are left', () => {
  const [oneRound, toTheEnd] = rules.prospects(rules.view(paused(), ['britain']), 'britain');
  const asked = (conditions) => rules.odds({ attack: '2 cruiser, 1 sub', defend: '2 sub, 1 tt', conditions }).value;
  expect([oneRound.odds, toTheEnd.odds]).toEqual([asked('for 1 round'), asked('')]);
  expect(say(rules.due(paused())[0].fallback)).toBe('The attack goes on for one more round.');
});

test('an edit may not take away what the open question is about', () => {
  const position = paused();
  const edited = (changes) => faultsOf(() => rules.readPosition({ ...position, ...changes }));
  expect(edited({ combat: null })).toContain('an open question needs');
  expect(edited({ turn: 'france' })).toContain('an open question needs');
  expect(edited({ spaces: { ...position.spaces, sz7: { units: {} } } })).toContain('in the battle under way');
});

test('by mail, only the seat that is asked is written to, and the record verifies', async () => {
  const spaces = { sz7: { units: { britain: { battleship: 3 }, germany: { battleship: 3, submarine: 1 } } } };
  const table = await Table.open({ ...ALPHA, position: { base: 'empty', round: 2, turn: 'britain', spaces } });
  await table.signed(GERMANY, 'seat germany\nsubmerge ask');
  await table.signed(ALLIES, 'seat britain\n\nattack sz7\n\nask in sz7');
  expect(table.lastTo(GERMANY).flat).toMatch(/your submarines may submerge.*If your submarines submerge/);
  const mails = table.mailTo(GERMANY).length;
  await table.reply(GERMANY, 'submerge');
  expect(table.lastTo(ALLIES).flat).toMatch(/undecided after round 1.*If you retreat.*The dice so far/);
  await table.reply(ALLIES, 'retreat');
  expect(table.mailTo(GERMANY)).toHaveLength(mails + 2);
  expect(table.show().position.turn).toBe('ottoman');
  expect(await table.verify()).toMatchObject({ ok: true });
});

test.each([
  ['Fight on!', 'continue'],
  ['one more round', 'continue'],
  ['no retreat', 'continue'],
  ['I retreat', 'retreat'],
  ['withdraw', 'retreat'],
  ['Отходим', 'retreat'],
  ['subs submerge', 'submerge'],
  ['계속', 'continue'],
])('"%s" answers %s', (text, verb) => {
  const { turn, refusals } = judge(paused(), text);
  expect([turn.map(({ order }) => order.verb), refusals]).toEqual([[verb], []]);
});
