import { describe, expect, test } from 'vitest';
import { numberLines } from '../../../src/base/lines.ts';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { Dice } from '../../../src/dice/dice.ts';
import { asLines, judgeLines, judgeTyped } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { countsOf, offersOf, titled } from '../axis-allies/support.ts';
import { judge, opening, rules } from './support.ts';

const soviet = rules.readPosition({ base: 'opening', turn: 'ussr' });
const typed = (position, text) => judgeTyped(rules, position, position.turn, numberLines(text));
const play = (position, text) => {
  const { turn, refusals } = judge(position, text);
  expect(refusals).toEqual([]);
  return rules.resolve(position, { [position.turn]: turn }, new Dice(() => 1)).position;
};

describe('a quiet turn in one mail ends as it would in two (Q14)', () => {
  const [buy, move, place] = ['buy 3 inf', 'move 1 inf from Russia to Bryansk', 'place 3 inf in Novgorod'];
  const inTwo = play(play(soviet, buy), `${move}\n${place}`);

  test.each([
    `${buy}\nnoncombat\n${move}\n${place}`,
    `${buy}\nNoncombat:\n${move}\n${place}`,
    `${buy}; noncombat; ${move}\nplace all in Novgorod`,
    `Purchases:\n3 inf\n\nCombat moves:\nnone\n\n**NCM**\n1 inf Russia -> Bryansk\n\nPlacement:\n3 inf in Novgorod`,
    `Combat moves:\nNon-combat moves:\n${move}\n${place}`.replace(/^/, `${buy}\n`),
    `Buy: 3 inf\nCombat: none\nNCM: 1 inf Russia to Bryansk\nPlace: 3 inf in Novgorod`,
    `${buy}\nnoncombat\nncm 1 inf from Russia to Bryansk\nNoncombat\n${place}`,
    `Purchase Units - Russians\nRussians buy 3 infantry; Remaining resources: 19 PUs;\nNon Combat Move - Russians
     1 infantry moved from Russia to Bryansk\nPlace Units - Russians\n3 infantry placed in Novgorod
     Turn Complete - Russians\nRussians collect 28 PUs; end with 47 PUs`,
    `купить 3 пех\nнебоевой\n${move}\n${place}`,
    `купить 3 пех\nНебоевые ходы:\n${move}\n${place}`,
    `구매 3 보병\n비전투\n${move}\n${place}`,
    `구매 3 보병\n비전투 이동:\n${move}\n${place}`,
  ])('%j', (text) => {
    expect(play(soviet, text)).toEqual(inTwo);
    // The referee reads held lines again with their numbers, which some may share, and the verifier without.
    const kept = judge(soviet, text).turn.map(({ number, text: line }) => ({ number, text: line }));
    const reread = judgeLines(rules, soviet, 'ussr', kept).turn;
    expect(reread.map(({ number, text: line }) => ({ number, text: line }))).toEqual(kept);
    expect(play(soviet, kept.map((line) => line.text).join('\n'))).toEqual(inTwo);
  });

  test.each(['Noncombat:', 'Noncombat:\nto follow', 'NCM: none', 'NCM\nlosses art'])(
    'a heading with no turn order under it ends nothing: %j',
    (tail) => expect(play(soviet, `${buy}\n${tail}`).phase).toBe('noncombat'),
  );

  test('the line is passed over in the second mail', () => {
    expect(play(play(soviet, buy), `Noncombat\n${move}\n${place}`)).toEqual(inTwo);
  });

  test.each([
    [`buy 30 inf\nnoncombat\nplace 30 inf in Russia`, [1]],
    [`${buy}\n\nnoncombat\n${move}\nplace 4 inf in Russia`, [5]],
    [`noncombat\n${buy}`, [2]],
    [`${buy}\n${place}\nnoncombat`, [2]],
    [`${buy}\nIf Germany stays out:\nnoncombat`, [3]],
  ])('a fault on either side refuses the mail: %j', (text, lines) => {
    expect(judge(soviet, text).refusals.map(({ line }) => line)).toEqual(lines);
  });
});

describe('what keeps a turn from being one mail (Q14)', () => {
  const at = (spaces, more) => ({ base: 'empty', spaces, ...more });
  const landing = {
    sz112: { units: { germany: { transport: 1 } } },
    denmark: { units: { germany: { infantry: 1 } } },
  };
  const guarded = { ...landing, 'united-kingdom': { facilities: ['air-base'], units: { britain: { fighter: 1 } } } };
  const invasion = 'ship 1 inf from Denmark to Normandy via sz112, sz110';
  const marines = {
    sz26: { units: { usa: { transport: 1, cruiser: 1 } } },
    sz22: {
      units: { usa: { transport: 1, cruiser: 1 } },
      cargo: [{ transport: 'usa', units: { usa: { infantry: 1 } } }],
    },
  };
  const pacificWar = { turn: 'usa', wars: { japan: ['usa'] } };

  test.each([
    ['battle', 'europe', at({ ...landing, 'normandy-bordeaux': { units: { france: { 'aa-gun': 1 } } } }), invasion],
    [
      'battle',
      'europe',
      at({ sz112: { units: { germany: { cruiser: 1 }, britain: { transport: 1 } } } }),
      'attack sz112',
    ],
    ['battle', 'europe', at({ sz112: { units: { germany: { cruiser: 1 }, britain: { cruiser: 1 } } } }), 'pass'],
    ['battle', 'europe', { base: 'opening' }, 'move 1 inf from Romania to Yugoslavia'],
    ['raid', 'europe', { base: 'opening' }, 'raid 1 bomber from Germany to London'],
    ['scramble', 'europe', at(guarded, { standing: { britain: ['scramble 0 from London'] } }), invasion],
    [undefined, 'europe', at(landing), invasion],
    ['kamikaze', 'global', at(marines, pacificWar), 'unload 1 inf from sz22 to Marianas'],
    [undefined, 'global', at(marines, { ...pacificWar, kamikaze: 0 }), 'unload 1 inf from sz22 to Marianas'],
  ])('%s, on %s (%#)', (cause, board, written, line) => {
    const game = loadRules('aa1940', { board });
    const position = game.readPosition(written);
    const { refusals } = judgeLines(game, position, position.turn, asLines([line, 'noncombat', 'pass']));
    expect(refusals).toMatchObject(cause ? [{ line: 2, reason: { code: `aa1940-quiet.${cause}` } }] : []);
    wordEverything(game, refusals);
  });

  test('below a battle, a heading leaves its lines in doubt and the attack standing', () => {
    const { turn, doubts, refusals } = typed(
      opening,
      'move 1 inf from Holland to France\nNCM:\n1 inf Germany -> Poland',
    );
    expect([turn.length, doubts.map(({ number }) => number), refusals]).toEqual([1, [3], []]);
  });
});

test('the board page offers the line only with no battle, and then the second step from where the first ends', () => {
  const isOffered = (...draft) => offersOf(rules, opening, 'germany', draft).some(({ verb }) => verb === 'noncombat');
  expect([isOffered(), isOffered('move 1 inf from Holland to France'), isOffered('noncombat')]).toEqual([
    true,
    false,
    false,
  ]);
  const offers = offersOf(rules, soviet, 'ussr', ['buy 3 inf', 'noncombat', 'place 1 inf in Russia'], 'novgorod');
  expect(countsOf(titled(offers, 'tap-place'))).toEqual({ inf: 2 });
});

test('a power with nothing to fight is shown the line, and its bot uses it', () => {
  const mails = [
    ...LANGUAGES.map((language) => rules.sampleOrders(soviet, 'ussr', language)),
    rules.bot(soviet, 'ussr', seededChance('quiet')),
  ];
  for (const mail of mails) expect(play(soviet, mail.join('\n')).turn).toBe('usa');
});

test("each of Britain's economies buys and places in the one mail (G24)", () => {
  const game = loadRules('aa1940', { board: 'global' });
  const position = game.readPosition({ base: 'opening', turn: 'britain' });
  const lines = ['buy 2 inf', 'buy 1 tank for pacific', 'NCM:', 'place all in India', 'place all in London'];
  const { turn, refusals } = judgeLines(game, position, 'britain', asLines(lines));
  expect(refusals).toEqual([]);
  const { spaces, turn: next } = game.resolve(position, { britain: turn }, new Dice(() => 6)).position;
  expect([next, spaces.india.units.britain.tank, spaces['united-kingdom'].units.britain.infantry]).toEqual([
    'italy',
    1,
    4,
  ]);
});
