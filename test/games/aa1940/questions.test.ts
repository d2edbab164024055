import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { seededDice, sha256 } from '../../../src/dice/protocol.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { shipped } from '../../../src/files/package-root.ts';
import { aa1940 } from '../../../src/games/aa1940/index.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { faultsOf } from '../../support/faults.ts';
import { fillIn } from '../../support/offers.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { offersOf } from '../axis-allies/support.ts';

const rules = loadRules('aa1940', { board: 'global' });
const say = (value, language = 'en') => new Voice({ language, names: rules.names, strict: true }).say(value);
const judge = (position, seat, text) => judgeLines(rules, position, seat, asLines(text.split('\n')));
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const prospectsOf = (position, seat) => rules.prospects(rules.view(position, [seat]), seat);

function play(position, seat, text, dice) {
  const { turn, refusals } = judge(position, seat, text);
  expect(refusals.map(({ reason }) => say(reason))).toEqual([]);
  return rules.resolve(position, { [seat]: turn }, dice).position;
}

/** An invasion of Japan that brings every kind of question. */
const INVASION = {
  base: 'empty',
  round: 4,
  turn: 'usa',
  wars: { japan: ['china', 'usa', 'britain', 'anzac'] },
  standing: { usa: ['ask losses'], japan: ['ask losses', 'submerge ask'] },
  spaces: {
    sz16: {
      units: {
        usa: { battleship: 1, carrier: 2, cruiser: 2, submarine: 2, transport: 2, fighter: 2 },
        anzac: { fighter: 2 },
      },
      cargo: [0, 1].map(() => ({ transport: 'usa', units: { usa: { infantry: 1, tank: 1 } } })),
    },
    'iwo-jima': { owner: 'usa', units: { usa: { bomber: 4, fighter: 1, 'tactical-bomber': 1 } } },
    sz6: { units: { japan: { submarine: 2, cruiser: 1 } } },
    japan: {
      facilities: ['major-factory', 'air-base'],
      units: { japan: { infantry: 2, 'aa-gun': 1, fighter: 3, 'tactical-bomber': 1 } },
    },
  },
};
const ORDERS = `move all from sz16 to sz6
unload all from sz6 to Japan
raid 2 bomber from Iwo Jima to Japan
move all from Iwo Jima to Japan
ask in sz6
ask in Japan`;

/** Each position with an open question, and the last, where nobody answers. */
function silentRun(seed) {
  const dice = seededDice(sha256(seed));
  const positions = [play(rules.readPosition(INVASION), 'usa', ORDERS, dice)];
  while (positions.at(-1).question) {
    positions.push(rules.resolve(rules.readPosition(throughJson(positions.at(-1))), {}, dice).position);
  }
  return positions;
}

const runs = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => ({ seed, positions: silentRun(seed) }));
const asked = runs.flatMap(({ positions }) => positions.slice(0, -1));
const firstOf = (kind, place) => asked.find(({ question }) => question.kind === kind && question.place === place);
const KINDS = [
  ['defence'],
  ['submerge', 'sz6'],
  ['losses', 'sz6'],
  ['retreat', 'sz6'],
  ['losses', 'japan'],
  ['retreat', 'japan'],
];

test('a combat that stops at every question, and is read back each time, ends as one that never stops (Q1, Q2)', () => {
  const unasking = loadRules('aa1940', { board: 'global', ask: false });
  const inOrder = (position) =>
    JSON.parse(JSON.stringify(position), (key, value) =>
      key === 'flying' || key === 'cargo' ? value.map((each) => JSON.stringify(each)).sort() : value,
    );
  for (const { seed, positions } of runs) {
    const start = unasking.readPosition(INVASION);
    const { position } = unasking.resolve(start, { usa: judge(start, 'usa', ORDERS).turn }, seededDice(sha256(seed)));
    expect(inOrder(positions.at(-1))).toEqual(inOrder(position));
  }
  for (const position of asked) expect(rules.readPosition(throughJson(position))).toEqual(position);
});

describe.each(KINDS.map(([kind, place]) => ({ kind, place })))('the question $kind $place', ({ kind, place }) => {
  const position = firstOf(kind, place);
  const [due] = rules.due(position);
  const { seat } = due;
  const isAnswer = (text) => {
    const { turn, refusals, chat } = judge(position, seat, text);
    return turn.length > 0 && refusals.length + chat.length === 0;
  };

  test('gives the odds of its answers, in each language', () => {
    const prospects = prospectsOf(position, seat);
    wordEverything(rules, [due, prospects.map(({ title, notes }) => [title, notes])]);
    expect(prospects.some(({ odds, notes }) => odds || /wins \d/.test(say(notes)))).toBe(true);
  });

  test.each(LANGUAGES)('quotes and suggests only lawful answers in %s', (language) => {
    const quoted = [...say(due.task, language).matchAll(/["«]([^"»]+)["»]/g)].map(([, text]) => text);
    // The question of losses also quotes how to name a carrier.
    const lines = kind === 'losses' ? quoted.slice(0, 1) : quoted;
    const sample = rules.sampleOrders(rules.view(position, [seat]), seat, language).join('\n');
    expect(lines.length).toBeGreaterThan(0);
    expect([...lines, sample].filter((text) => !isAnswer(text))).toEqual([]);
  });

  test('can be answered by taps', () => {
    const offers = offersOf(rules, position, seat, []).filter(
      ({ isStanding, title }) => !isStanding && !title.code.endsWith('tap-lose'),
    );
    expect(offers.length).toBeGreaterThan(2);
    expect(offers.map(({ parts }) => fillIn(parts, () => 0)).filter((text) => !isAnswer(text))).toEqual([]);
  });
});

test("the bot's answer is always the default", () => {
  for (const position of runs[0].positions.slice(0, -1)) {
    const answers = position.question.seats.map((seat) => {
      const lines = rules.bot(rules.view(position, [seat]), seat, seededChance('bot'));
      expect(lines).not.toEqual(['pass']);
      return [seat, judge(position, seat, lines.join('\n')).turn];
    });
    const after = (submissions) => rules.resolve(position, submissions, seededDice(sha256('same'))).position;
    expect(after(Object.fromEntries(answers))).toEqual(after({}));
  }
});

test.each([
  ['defence', 'no scramble', 'scramble none'],
  ['defence', 'scramble everything', 'scramble 3 from Japan to sz6'],
  ['defence', 'I scramble 2 fighters and 1 tac into 6', 'scramble 2 fighter, 1 tactical bomber from Japan to sz6'],
  ['defence', 'yes, scramble 2', 'scramble 2 from Japan'],
  ['defence', 'intercept with all fighters', 'intercept 3 from Japan'],
  ['defence', 'no kamikazes', 'kamikaze none'],
  ['defence', 'kamikaze 2 tokens on the battleship', 'kamikaze 2 on battleship'],
  ['defence', 'камикадзе 2 на крейсер в sz6', 'kamikaze 2 on cruiser in sz6'],
  ['defence', 'не вылетаю', 'scramble none'],
  ['defence', '전투기 2기 긴급발진', 'scramble 2 fighter from Japan to sz6'],
  ['retreat', 'I retreat', 'retreat'],
  ['retreat', 'Continue!', 'continue'],
  ['retreat', 'no retreat', 'continue'],
  ['retreat', 'retreat to 16', 'retreat to sz16'],
  ['retreat', 'отступаю', 'retreat'],
  ['retreat', 'продолжить всегда', 'continue always'],
  ['retreat', '후퇴합니다', 'retreat'],
  ['submerge', 'subs submerge', 'submerge'],
  ['submerge', "don't submerge", 'continue'],
  ['losses', 'I lose 1 sub and a cruiser', 'lose 1 submarine, 1 cruiser'],
  ['losses', 'lose 1 damaged cv in sz6', 'lose 1 damaged carrier in sz6'],
  ['losses', '잠수함 1척 손실', 'lose 1 submarine'],
])('asked about %s, "%s" is "%s"', (kind, text, meant) => {
  const position = firstOf(kind, kind === 'defence' ? undefined : 'sz6');
  const [seat] = position.question.seats;
  const written = (line) =>
    judge(position, seat, line).turn.map(({ order }) => rules.writeOrder(order, position, seat, 'en'));
  expect(written(meant)).toHaveLength(1);
  expect(written(text)).toEqual(written(meant));
});

test.each([
  ['retreat from Korea to Manchuria when 2 or fewer defenders', 'fewer-defenders'],
  ['retreat from Korea when 2 or less defenders are left', 'fewer-defenders'],
  ['отступить из Кореи защитников не более 2', 'fewer-defenders'],
  ['отступить из Кореи в Маньчжурию защитников не менее 2', 'more-defenders'],
  ['후퇴 korea 수비 2 이하', 'fewer-defenders'],
  ['후퇴 korea 수비 2 이상', 'more-defenders'],
])('"%s" is a condition on the defenders (Q10)', (text, when) => {
  const { turn } = judge(rules.readPosition(INVASION), 'usa', text);
  expect(turn.map(({ order }) => order)).toMatchObject([{ verb: 'retreat', place: 'korea', when, count: 2 }]);
});

test.each([
  ['continue', 'you have been asked none'],
  ['kamikaze 1 on cruiser in sz6', "Kamikazes strike in the enemy's turn"],
  ['kamikaze none', 'Only Japan'],
  ['retreat from Japan', 'Say when to retreat'],
])('"%s" is refused when nothing is asked', (text, cause) => {
  const { refusals } = judge(rules.readPosition(INVASION), 'usa', text);
  expect(refusals.map(({ reason }) => say(reason))).toEqual([expect.stringContaining(cause)]);
});

describe('a bomber over four transports', () => {
  const raid = (standing) => {
    const spaces = {
      'western-germany': { facilities: ['air-base'], units: { germany: { bomber: 1 } } },
      'united-kingdom': { facilities: ['air-base'], units: { britain: { fighter: 3 } } },
      sz109: { units: { britain: { transport: 4 } } },
    };
    return rules.readPosition({ base: 'empty', standing, spaces });
  };
  const order = 'move 1 bomber from Western Germany to sz109';
  const secrets = {
    germany: ['losses bomber'],
    britain: ['scramble 1 from London to sz110'],
    france: ['scramble none'],
  };

  test('is put to the defender with the odds of each number of fighters', () => {
    const [{ notes }] = prospectsOf(play(raid(), 'germany', order, scriptedDice([])), 'britain');
    const wins = notes.slice(1).map((note) => Number(/wins ([\d.]+)%/.exec(say(note))[1]));
    // A bomber and a fighter both hit on 4, so the bomber alone survives one duel in four.
    expect(wins).toEqual([100, expect.closeTo(25, -1), expect.closeTo(2, -1), expect.closeTo(0, -1)]);
  });

  test('has odds against the place both without the fighters and with them', () => {
    const { odds, notes } = rules.oddsAt(raid(), {
      attack: '1 bomber',
      place: 'sz109',
      conditions: '',
      seats: ['germany'],
    }).value;
    expect(odds.win).toBe(1);
    expect(say(notes)).toMatch(/scramble all that they can, which is 3 fighters, the attacker wins (0|under 0)/);
  });

  test('is forecast and asked about in the same way whatever standing orders go unused', () => {
    const [open, guarded] = [raid(), raid(secrets)];
    const forecast = (position) => rules.forecast(position, 'germany', judge(position, 'germany', order).turn);
    const asking = (position) => rules.withoutStandingOrders(play(position, 'germany', order, scriptedDice([])));
    expect(forecast(raid({ britain: ['scramble none'] }))).toEqual(forecast(open));
    expect(asking(guarded)).toEqual(asking(open));
  });
});

test.each([
  [{ combat: null }, 'an open question needs'],
  [{ question: null }, 'an open question needs'],
  [{ question: { kind: 'retreat', seats: ['usa'], place: 'sz6' } }, 'an open question needs'],
  [{ question: { kind: 'defence', seats: ['atlantis'] } }, 'is not one of'],
])('a question with %j is refused', (patch, cause) => {
  expect(faultsOf(() => rules.readPosition({ ...firstOf('defence'), ...patch }))).toContain(cause);
});

test('while a question is open, only the spaces outside the combat can be edited', () => {
  const position = firstOf('defence');
  const edited = (id, units) =>
    rules.readPosition({ ...position, spaces: { ...position.spaces, [id]: { ...position.spaces[id], units } } });
  expect(edited('korea', { japan: { infantry: 9 } }).question).toEqual(position.question);
  expect(faultsOf(() => edited('sz6', { ...position.spaces.sz6.units, japan: { cruiser: 9 } }))).toContain(
    'waits for an answer',
  );
});

test('the odds against a power at peace count the aircraft that it could scramble once at war', () => {
  const question = { attack: '1 bb, 1 cruiser', place: 'sz115', conditions: '', seats: ['germany'] };
  const { notes } = rules.oddsAt(rules.readPosition({ base: 'opening' }), question).value;
  expect(say(notes)).toContain('scramble all that they can, which is 1 fighter,');
});

test('a game that release 0.1.0 began asks its defenders, and its players are told so', () => {
  const record = JSON.parse(gunzipSync(readFileSync(shipped('test', 'fixtures', '0.1.0', 'games', 'aa1940.json.gz'))));
  const { options } = record.ledger[0].fields;
  const stored = loadRules('aa1940', options);
  const start = stored.readPosition({ base: 'opening' });
  const { turn } = judgeLines(stored, start, 'germany', asLines(['move 2 ftr from Western Germany to sz110']));
  expect(options).not.toHaveProperty('ask');
  expect(stored.resolve(start, { germany: turn }, scriptedDice([])).position.question.kind).toBe('defence');
  expect(say(aa1940.changes[2])).toContain('Defenders are now asked');
});
