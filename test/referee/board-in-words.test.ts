/** The list of forces, `show`, and the odds against a place. */

import { describe, expect, onTestFinished, test } from 'vitest';
import { phrase } from '../../src/base/phrase.ts';
import { surveyOf } from '../../src/kit/index.ts';
import { HTML_LIMIT } from '../../src/report/fit.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { registerRuleSet, unregisterRuleSet } from '../../src/rule-sets/registry.ts';
import { Voice } from '../../src/wording/voice.ts';
import { FORD, ford, fordScenario } from '../support/ford.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const PLAYER = 'player@example.org';

function soloGame(rules, seat, language = 'en') {
  const bots = loadRules(rules).seats.filter((each) => each !== seat);
  return { ...ALPHA, rules, bots, players: [{ email: PLAYER, seats: [seat], password: 'swordfish', language }] };
}

const forcesIn = ({ flat }) => /FORCES =+ (.*?) (BALANCE SHEET|STANDINGS) =/.exec(flat)?.[1];

describe('the list of forces', () => {
  test('is in the welcome, the call for orders and a status, and in no other report', async () => {
    const table = await Table.open();
    expect(forcesIn(table.lastTo(GERMANY))).toContain('Budapest: 12 infantry, 2 artillery');
    await table.reply(AUSTRIA, FIRST_TURN);
    expect(forcesIn(table.lastTo(ALLIES))).toMatch(/At sea.*Sea Zone 10 \(mined by Germany\) \+ Germany: 1 battleship/);
    expect(forcesIn(table.lastTo(GERMANY))).toBeUndefined();
    expect(forcesIn(await table.reply(MODERATOR, 'status'))).toMatch(/Berlin: 13 infantry.*London: 6 infantry/);
  });

  test("leaves the reader's own to the balance sheet, but for a place that others share", async () => {
    const table = await Table.open();
    const mail = await table.reply(AUSTRIA, `status\n${FIRST_TURN}\nmove 6 inf, 2 art from Tyrolia to Venice`);
    expect(mail.flat).toContain('are accepted');
    expect(forcesIn(mail)).toMatch(/Venice \(contested\): \d+ infantry[^·]*\+ Austria-Hungary: \d+ infantry/);
    expect(forcesIn(mail)).not.toMatch(/Vienna|Tyrolia/);
    expect(mail.flat).toMatch(/BALANCE SHEET.*Vienna 18 infantry/);
  });

  test.each([
    ['aa1914', 'italy'],
    ['aa1940', 'france'],
    ['great-powers', loadRules('great-powers').seats[0]],
    ['melchior', 'almohads'],
    ['paths-of-glory', 'ap'],
  ])("of %s has every other force in the reader's view, in HTML that is not clipped", async (id, seat) => {
    const table = await Table.open(soloGame(id, seat, 'ru'));
    const mail = await table.reply(PLAYER, 'статус');
    const { rules, position } = table.look((game) => ({ rules: game.rules, position: game.position }));
    const voice = new Voice({ language: 'ru', names: rules.names });
    const view = rules.view(position, [seat]);
    const [own] = rules.balanceSheet(view, seat).flatMap((sheet) => sheet.listsHolder ?? []);
    const forces = Object.values(surveyOf(rules, view)).flatMap((space) => space.forces);
    const others = forces.filter(({ holder }) => holder !== own).map(({ units }) => voice.say(units));
    expect(others.length).toBeGreaterThan(0);
    expect(others.filter((units) => !mail.flat.includes(units) || !mail.html.includes(units))).toEqual([]);
    expect(Buffer.byteLength(mail.html)).toBeLessThan(HTML_LIMIT);
  });
});

describe('show', () => {
  test('gives a place with its neighbours, in each language', async () => {
    const table = await Table.open();
    for (const line of [
      'show Serbia',
      'Show me Serbia, please.',
      'покажи Сербию',
      '보기 세르비아',
      '세르비아 보여줘',
    ]) {
      expect((await table.reply(GERMANY, line)).flat, line).toMatch(
        /Serbia \(aligned with Russia.*Next to Serbia.*Budapest \(held by Austria-Hungary; 6 IPC\) \+ Austria-Hungary: 12 inf/,
      );
    }
  });

  test("gives a seat, each seat of a side, one's own, and both for a name that is a place too", async () => {
    const table = await Table.open(soloGame('aa1940', 'germany'));
    const shown = async (name) => (await table.reply(PLAYER, `show ${name}`)).flat;
    expect(await shown('France')).toMatch(/Next to France.*France · Algeria: 1 infantry.*No forces seen: .*Madagascar/);
    expect(await shown('the Axis')).toMatch(/Germany · .*Norway: 3 infantry.*Italy · Albania/);
    expect(await shown('')).toMatch(/Germany · .*Norway: 3 infantry/);
    expect(await shown('neutrals and sz 98')).toMatch(
      /on carriers: 1 tactical bomber.*Spain \(strict neutral\): 6 inf/,
    );
  });

  test('suggests a name, and the orders beside it count, as they do beside talk', async () => {
    const table = await Table.open();
    const { flat } = await table.reply(AUSTRIA, `show Serbai\n${FIRST_TURN}\nShow me what you've got!\nBoard Member`);
    expect(flat).toMatch(/are accepted.*Did you mean "Serbia"/);
    expect(flat).toMatch(/Show me what you've got!.*Board Member/);
  });

  test('keeps to the fog of war, for a player and for one with no seat', async () => {
    const table = await Table.open(soloGame('melchior', 'almohads'));
    const own = (await table.reply(PLAYER, 'show Andalusia\nshow France')).flat;
    expect(own).toMatch(/Abu Hafs.*Castile: 6 units.*France · No forces seen: Anjou \(Palisade\)/);
    const seatless = (await table.reply(MODERATOR, 'show Andalusia\nshow Almohads')).flat;
    expect(seatless).toContain('out of sight');
    expect(seatless).not.toMatch(/Abu Hafs|spearmen|\d units/);
  });

  test('shows nothing under review, and neither do the odds', async () => {
    const table = await Table.open({ ...ALPHA, review: true });
    await table.reply(AUSTRIA, FIRST_TURN);
    for (const line of ['show Serbia', 'odds 5 inf vs Serbia']) {
      const { flat } = await table.reply(GERMANY, line);
      expect(flat).toContain(new Voice({ language: 'en' }).say(phrase('referee.in-review')));
      expect(flat).not.toContain('infantry');
    }
  });

  test('stops at the budget, and says which lines were left', async () => {
    const table = await Table.open();
    const { flat } = await table.reply(GERMANY, Array(40).fill('show Allies, Central Powers').join('\n'));
    expect(flat.match(/· Berlin/g).length).toBeLessThan(20);
    expect(flat).toContain('40 show Allies, Central Powers');
  });
});

describe('odds against a place', () => {
  const chances = (text) => /Odds: .*?Expected losses: .*?\d\. /.exec(text)[0];

  test.each([
    ['aa1914', 'austria', '12 inf, 2 art', 'Serbia', '3 inf, 1 art', 'the army that the country raises'],
    ['aa1914', 'austria', '3 cruisers', 'sz 17', '1 battleship, 1 cruiser, 1 transport', 'The zone is mined'],
    ['aa1940', 'germany', '9 inf, 2 ftr', 'France', '6 inf, 2 art, 2 tanks, 1 aa, 1 ftr', '1 AA gun'],
    ['aa1940', 'germany', '9 inf', 'Spain', '6 inf', 'Neutrals: 6 infantry'],
    ['aa1940', 'germany', '2 subs, 3 ftr', 'sz 110', '2 cruisers, 1 battleship', 'may scramble'],
    ['great-powers', loadRules('great-powers').seats[0], '5 mercs', 'Peloponnese', '5 natives', '5 against 5'],
    ['paths-of-glory', 'cp', 'ge4, ge5', 'Verdun', 'fr3, fr4: trench 1, fort 3', 'clear, trench 1, fort 3'],
    ['paths-of-glory', 'cp', 'ge2', 'Sedan', 'fr5: forest', 'The ground: forest'],
  ])('%s, %s: %s against %s are those against %s', async (id, seat, attack, place, defence, assumed) => {
    const table = await Table.open(soloGame(id, seat));
    const { flat } = await table.reply(PLAYER, `odds ${attack} vs ${place}`);
    expect(chances(flat)).toBe(chances((await table.reply(PLAYER, `odds ${attack} vs ${defence}`)).flat));
    expect(flat).toContain(assumed);
  });

  test('in Melchior are those that a check of the same attack gives, and guess at what is hidden', async () => {
    const table = await Table.open(soloGame('melchior', 'almohads'));
    const army = '2 spear, 1 archer, 2 horse archers, 2 light cavalry, skill 3';
    const asked = (await table.reply(PLAYER, `odds ${army} vs Portugal: river`)).flat;
    const checked = (await table.reply(PLAYER, 'check\ndeclare war on Portugal\nmove army 1 to Portugal')).flat;
    expect(chances(asked)).toBe(chances(checked));
    expect(asked).toContain('supposes a war with Portugal');
    expect((await table.reply(PLAYER, 'odds 6 spear vs New Castile')).flat).toMatch(/Castle.*their types are a guess/);
    expect((await table.reply(MODERATOR, 'odds 6 spear vs Andalusia')).flat).not.toContain('horse archers');
  });

  test('say that nothing defends an empty place, and suggest a misspelt one', async () => {
    const table = await Table.open();
    expect((await table.reply(ALLIES, 'шансы 5 пех против Сицилии')).flat).toContain('nothing would defend Sicily');
    expect((await table.reply(ALLIES, 'odds 5 inf vs Serbai')).flat).toContain('did you mean "Serbia"');
  });
});

describe("a host's rule set", () => {
  const [NORTH, SOUTH] = ['north@example.org', 'south@example.org'];
  const players = [
    { email: NORTH, seats: ['north'], password: 'pine-tree' },
    { email: SOUTH, seats: ['south'], password: 'palm-tree' },
  ];

  test('is shown by what its map has, and keeps its own answer on odds', async () => {
    onTestFinished(() => unregisterRuleSet('ford'));
    const table = await Table.open({ ...ALPHA, rules: 'ford', players }, { ruleSets: [FORD] });
    await table.reply(NORTH, 'send 8 to Reedford');
    await table.reply(SOUTH, 'pass');
    expect((await table.reply(SOUTH, 'show Reedford')).flat).toContain('Reedford (held by North)');
    expect((await table.reply(NORTH, 'odds 3 vs Reedford')).flat).toContain('no odds calculator');
  });

  test('keeps "show" as its verb, on more lines than a mail may have commands', async () => {
    const load = (...files) => {
      const { vocabulary, ...rules } = ford.load(...files);
      const readLine = (text, ...rest) => {
        if (text.startsWith('show flag')) return { is: 'remark' };
        return rules.readLine(text.replace(/^show/, 'send'), ...rest);
      };
      return { ...rules, readLine };
    };
    registerRuleSet({ ...ford, id: 'parade', load }, fordScenario);
    onTestFinished(() => ['ford', 'parade'].forEach(unregisterRuleSet));
    const table = await Table.open({ ...ALPHA, rules: 'parade', players }, { ruleSets: [FORD] });
    const flags = Array.from({ length: 55 }, (_, index) => `show flag ${index}`);
    const { flat } = await table.reply(NORTH, ['show 8 to Reedford', ...flags, 'покажи Ридфорд'].join('\n'));
    expect(flat).toMatch(/are accepted.*show 8 to Reedford.*· Reedford/);
    expect((await table.reply(NORTH, Array(55).fill('покажи Ридфорд').join('\n'))).subject).toContain('Refused');
  });
});
