import { expect, test } from 'vitest';
import { RUSSIAN_CASES } from '../../../src/base/names.ts';
import { aa1940 } from '../../../src/games/aa1940/index.ts';
import { phrase, placeName, seatName } from '../../../src/kit/index.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { Lexicon } from '../../../src/kit/words/lexicon.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { scenarioFor } from '../../../src/rule-sets/registry.ts';
import { declined } from '../../../src/wording/russian.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { faultsOf } from '../../support/faults.ts';
import { wordEverything } from '../../support/rule-sets.ts';
import { Table } from '../../support/table.ts';
import { rules as europe } from './support.ts';

const GLOBAL = { board: 'global' };
const rules = loadRules('aa1940', GLOBAL);
const at = (patch) => rules.readPosition({ base: 'opening', ...patch });
const say = (value) => new Voice({ language: 'en', names: rules.names, strict: true }).say(value);
const worded = (tables) =>
  Object.fromEntries(tables.map(({ title, rows }) => [say(title), rows.map((row) => row.map(say).join(' | '))]));

test('two to nine players share all nine seats, and none plays both sides', () => {
  for (let players = 2; players <= 9; players += 1) {
    const { value: plan } = rules.seating(players);
    expect(plan).toHaveLength(players);
    expect(plan.flat().sort()).toEqual(rules.seats.toSorted());
    for (const seats of plan) expect(new Set(seats.map((seat) => rules.sides.axis.includes(seat))).size).toBe(1);
  }
  expect(rules.seating(10).ok).toBe(false);
});

test('each Pacific territory is found by every Russian form in which the referee writes it', () => {
  const places = Lexicon.ofNames(rules.names.place);
  const lost = Object.entries(rules.names.place)
    .filter(([id]) => !europe.names.place[id])
    .flatMap(([id, name]) =>
      RUSSIAN_CASES.map((form) => declined(name, form)).filter((form) => places.find(form) !== id),
    );
  expect(lost).toEqual([]);
});

test('in Russian, the verb agrees with islands that change hands', () => {
  const voice = new Voice({ language: 'ru', names: rules.names, strict: true });
  const note = (id) =>
    voice.say(
      phrase('aa1940.note-conquered', { place: placeName(id), ipc: 2, owner: seatName('japan'), original: null }),
    );
  expect([note('philippines'), note('malaya')].join()).toMatch(
    /^Филиппины \(2 IPC\) переходят .*Малайя \(2 IPC\) переходит /,
  );
});

test('the standings show both treasuries, the cities by board, Mongolia, the road and the tokens', () => {
  const tables = worded(rules.standings(at({ kamikaze: 4, spaces: { yunnan: { owner: 'japan', units: {} } } })).tables);
  expect(tables['The powers']).toContain('United Kingdom | 50 | 45 | 75');
  expect(tables['The two British economies']).toEqual(['UK Europe | 33 | 28', 'UK Pacific | 17 | 17']);
  expect(tables['Victory cities in the Pacific (the Axis need 6)'][0]).toBe('Axis | 2 | Tokyo, Shanghai');
  expect(tables['Victory cities in Europe (the Axis need 8)'][1]).toMatch(/^Allies \| 8 /);
  expect(tables['In the East'].join('\n')).toMatch(
    /Mongolia \| joins.*\nKamikaze tokens left \| 4\nThe Burma Road \| cut/,
  );
});

test("a balance sheet has each of its power's treasuries, what it may buy, and the objectives still open", () => {
  const britain = worded(
    rules.balanceSheet(at({ turn: 'britain', phase: 'noncombat', bought_pacific: { tank: 1 } }), 'britain'),
  );
  expect(britain['Treasury: UK Europe']).toHaveLength(2);
  expect(britain['Treasury: UK Pacific']).toContain('Waiting to be placed | 1 tank');
  expect(britain['What you can buy (UK Europe/UK Pacific)'][0]).toBe('infantry | 3 | 1/2 | 9/5');
  expect(worded(rules.balanceSheet(at({}), 'china'))['What you can buy']).toHaveLength(2);
  const objectives = (patch) => worded(rules.balanceSheet(at(patch), 'japan')).Objectives.join();
  expect(objectives({})).toContain('Trade with America | 10 | 10');
  expect(objectives({ forfeited: ['japan-trade'] })).not.toContain('Trade');
});

test('every primer, sheet and survey is worded in each language, and a primer has the special rules', () => {
  const position = at({ mongolia: 'lapsed' });
  const bySeat = rules.seats.map((seat) => [rules.primer(seat), rules.balanceSheet(position, seat)]);
  const survey = Object.values(rules.survey(position)).map(({ facts }) => facts);
  wordEverything(rules, [bySeat, rules.orderHelp(), rules.standings(position), survey]);
  const primer = (seat) => rules.primer(seat).map(say).join();
  const shared = rules.primer('britain', ['anzac', 'china']);
  wordEverything(rules, shared);
  expect(shared.map(say).join('\n')).toMatch(/^For the United Kingdom and ANZAC: The Dutch.*\nFor China: /m);
  expect(primer('china')).toMatch(/Burma Road/);
  expect(primer('china')).not.toMatch(/Guard your capital/);
  expect(primer('britain')).toMatch(/two treasuries.*peace with Japan.*Dutch/);
});

test.each([
  ['japan', 'declare war on britain', ['warn-provokes', 'warn-forfeit']],
  ['japan', 'declare war on ussr\nmove 1 inf from manchuria to amur', ['warn-mongolia-joins']],
  ['ussr', 'declare war on japan\nmove 1 inf from amur to korea', ['warn-mongolia-lapses']],
  ['britain', 'buy 1 inf', ['warn-nothing-bought']],
  ['china', 'buy 4 inf', []],
])('%s is warned of what "%s" brings about', (seat, text, codes) => {
  const { refusals, warnings } = judgeLines(rules, at({ turn: seat }), seat, asLines(text.split('\n')));
  wordEverything(rules, warnings);
  expect(refusals).toEqual([]);
  const own = warnings.map(({ reason }) => reason.code).filter((code) => seat === 'china' || code.includes('global'));
  expect(own).toEqual(codes.map((code) => `aa1940-global.${code}`));
});

test.each([
  ['japan', 'declare war on the Allies', /could be Soviet Union, United States, .*ANZAC or France/],
  ['japan', 'объявить войну союзникам', /could be Soviet Union/],
  ['japan', '연합국에 선전포고', /could be Soviet Union/],
  ['japan', 'declare war on Mongolia', /could be Buyant.*Ulaanbaatar/],
  ['usa', 'ship 1 inf from Philippines to Malaya', /next to Siam. Until you are at war with Japan/],
])('the refusal of %s, for "%s", gives its cause', (seat, text, cause) => {
  const spaces = { sz35: { units: { usa: { transport: 1 } } } };
  const { refusals } = judgeLines(rules, at({ turn: seat, spaces }), seat, asLines([text]));
  wordEverything(rules, refusals);
  expect(refusals.map(({ reason }) => say(reason))).toEqual([expect.stringMatching(cause)]);
});

test('G20, G24: the board page offers each economy its purchase, and China every territory of its own', () => {
  const offered = (position) => {
    const [due] = rules.due(position);
    return JSON.stringify(rules.offers(position, { seat: due.seat, due, draft: [], language: 'en' }).listed());
  };
  expect(offered(at({ turn: 'britain' }))).toMatch(/"money":28.*"for europe".*"money":17.*"for pacific"/);
  expect(offered(at({ turn: 'china' }))).not.toMatch(/"price":6|"Germany"/);
  const placing = offered(at({ turn: 'china', phase: 'noncombat', bought: { infantry: 4 } }));
  expect(placing).toContain('"in Tsinghai"');
  expect(placing).not.toContain('"in Burma"');
});

test.each([
  [{ wars: { japan: ['china', 'britain'] } }, 'name all of britain, anzac'],
  [{ spaces: { malaya: { owner: 'dutch' } } }, 'only its own original territories'],
  [{ spaces: { java: { units: { dutch: { infantry: 1 } } } } }, '"dutch" is not one of'],
  [{ phase: 'noncombat', bought_pacific: { tank: 1 } }, 'no Pacific economy'],
  [{ turn: 'britain', bought_pacific: { tank: 1 } }, 'need the phase "noncombat"'],
  [{ claim_pacific: { side: 'allies', round: 1, turn: 'usa' } }, 'only the Axis claim'],
  [{ forfeited: ['japan-silk'] }, '"japan-silk" is not one of'],
])('the position %j is refused', (patch, cause) => {
  expect(faultsOf(() => at(patch))).toContain(cause);
});

test("Europe refuses Global's keys", () => {
  expect(faultsOf(() => europe.readPosition({ base: 'empty', kamikaze: 6 }))).toContain('needs the option');
  expect(faultsOf(() => europe.readPosition({ treasury: { 'britain-pacific': 1 } }))).toContain('is not one of');
});

test("each fault in the keys of Global's rules is named", () => {
  const scenario = structuredClone(scenarioFor('aa1940', GLOBAL));
  const { map, powers, traits, objectives } = scenario;
  const find = (list, id) => list.find((each) => each.id === id);
  Object.assign(find(map.spaces, 'java'), { kamikaze: true, mongolia: true });
  Object.assign(traits.usa, { keep_off: 'china', war_factories: ['sz10'], kamikazes: true });
  Object.assign(find(powers.powers, 'china'), { buys: ['cruiser'] });
  Object.assign(traits, { china: { industry: false, faces_as_one: ['italy'] }, siam: {} });
  Object.assign(find(powers.powers, 'britain').economies[1], { id: 'anzac', capital: 'egypt' });
  powers.exiles[0].guardians = ['japan'];
  find(objectives.objectives, 'japan-centres').each = ['india'];
  const faults = faultsOf(() => aa1940.load(scenario, GLOBAL));
  const causes = ['kamikaze zone', 'part of Mongolia', 'keep_off', 'war_factories', 'at most one power', 'no ship'];
  const more = [
    'siam',
    'only an Axis',
    'other economy',
    '"anzac"',
    'guardians',
    'not both',
    '"britain-pacific" is not one',
  ];
  for (const cause of [...causes, ...more]) expect(faults).toContain(cause);
});

test("Japan's, China's and Britain's first turns by mail, with an edit, and the record verifies", async () => {
  const [axis, east, west] = ['axis', 'east', 'west'].map((name) => `${name}@example.org`);
  const table = await Table.open({
    id: 'pacific',
    rules: 'aa1940',
    options: GLOBAL,
    position: { base: 'opening', turn: 'japan' },
    moderator: { email: 'gm@example.org', password: 'gm-secret' },
    players: [
      { email: axis, seats: ['germany', 'japan', 'italy'], password: 'tora-tora', language: 'ko' },
      { email: east, seats: ['ussr', 'usa', 'china'], password: 'flying-tiger', language: 'ru' },
      { email: west, seats: ['britain', 'anzac', 'france'], password: 'fortress-1940' },
    ],
  });
  await table.signed(axis, '선전포고 영국\n구매 3 수송선\n이동 1 보병 러허 -> 차하르\n비전투\n배치 3 수송선 위치 sz6');
  await table.signed(east, 'seat usa\npass\nnoncombat');
  await table.signed(east, 'seat china\nкупить 3 арт\nнебоевой\nразместить 3 арт в Юньнани');
  await table.mod('edit treasury.britain-pacific += 1; kamikaze = 5; mongolia = lapsed because agreed');
  await table.signed(
    west,
    'buy 9 inf\nPacific:\nbuy 6 inf\n\nnoncombat\nship 2 inf from India to Sumatra via sz39, sz41',
  );

  expect(table.show().position).toMatchObject({
    turn: 'italy',
    kamikaze: 5,
    mongolia: 'lapsed',
    treasury: { japan: 32, china: 17, britain: 34, 'britain-pacific': 26 },
    spaces: { sumatra: { owner: 'britain' }, india: { units: { britain: { infantry: 10 } } } },
  });
  expect(table.lastTo(west).flat).toMatch(
    /spending, turn \d+: UK Europe.*spending, turn \d+: UK Pacific.*Sumatra \W*\+4/i,
  );
  expect(await table.verify()).toMatchObject({ ok: true });
}, 120_000);
