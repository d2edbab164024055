import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { chainEntry, GENESIS } from '../../src/ledger/chain.ts';
import { publicRecord } from '../../src/ledger/record.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';
import { recordBounce } from '../../src/referee/channels/mail/bounces.ts';
import { moderateDirectly } from '../../src/referee/commands/moderator/acts.ts';
import { resultsJson } from '../../src/referee/notify/results/exports.ts';
import { ResultsBook } from '../../src/referee/notify/results/results.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { startRelay } from '../support/drand.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const [ANN, BOB] = ['ann@example.org', 'bob@example.org'];
const DUEL = {
  id: 'duel',
  rules: 'paths-of-glory',
  options: { ask: false },
  players: [
    { email: ANN, name: 'Ann', seats: ['cp'], password: 'schlieffen' },
    { email: BOB, name: 'Bob', seats: ['ap'], password: 'plan-seventeen' },
  ],
};
const MORE_MONEY = 'suggest edit treasury.austria += 3 because I mistyped';
const treasury = (table) => table.show().position.treasury.austria;

test('two players with no moderator play through an edit, a rollback and an absence to their line in the results', async () => {
  const table = await Table.open(DUEL);
  expect(table.sent.map(({ to }) => to)).toEqual([ANN, BOB]);
  expect(table.lastTo(ANN).flat).toContain('This game has no moderator');
  await table.tick('5h');
  await table.play(1);

  const { vp } = table.show().position;
  await table.reply(ANN, 'suggest edit vp -= 1 because we agreed on a handicap');
  expect(table.lastTo(BOB).flat).toMatch(new RegExp(`vp: ${vp} → ${vp - 1}.*we agreed on a handicap`));
  expect(table.show().position.vp).toBe(vp);
  await table.reply(BOB, 'agree');
  expect(table.show().position.vp).toBe(vp - 1);

  const board = () => table.look(({ rules, position }) => rules.withoutStandingOrders(position));
  const before = board();
  await table.tick('1d');
  await table.play(1);
  await table.reply(BOB, 'suggest rollback because I sent the wrong card');
  await table.reply(ANN, 'Agreed.');
  expect(board()).toEqual(before);
  expect(table.show()).toMatchObject({ resolutions: 1, due: ['ap'] });

  await table.reply(BOB, 'away until 2027-01-14');
  expect(await table.tick('10d')).toEqual([]);
  await table.play(1);
  await table.signed(BOB, 'concede');
  expect(table.lastTo(ANN).flat).toMatch(/Time on the move.*Central Powers\W+5 hours.*Allies\W+11 days/i);

  expect(await table.verify()).toMatchObject({ ok: true });
  expect(resultsJson(new ResultsBook(table.home, 'all').read()).games).toMatchObject([
    {
      id: 'duel',
      head: table.show().head,
      players: [
        { name: 'Ann', outcome: 'won' },
        { name: 'Bob', outcome: 'lost' },
      ],
    },
  ]);
});

describe('a suggestion', () => {
  test('needs every rival, and no ally, though an ally can stop it', async () => {
    const table = await Table.open();
    const start = treasury(table);
    await table.reply(AUSTRIA, MORE_MONEY);
    expect(table.lastTo(MODERATOR).flat).toContain(`treasury.austria: ${start} → ${start + 3}`);
    await table.reply(GERMANY, 'disagree because it was no typo');
    expect(table.lastTo(AUSTRIA).flat).toMatch(/disagrees with suggestion 1.*no typo/);
    expect((await table.reply(ALLIES, 'agree')).flat).toContain('No suggestion is open');

    await table.reply(AUSTRIA, MORE_MONEY);
    await table.reply(AUSTRIA, 'agree');
    await table.reply(GERMANY, 'agree');
    expect(treasury(table)).toBe(start);
    await table.reply(ALLIES, 'agree');
    expect(treasury(table)).toBe(start + 3);
    expect(await table.verify()).toMatchObject({ ok: true });
  });

  test('in Great Powers needs the families of its own power too', async () => {
    const { seats, sides } = loadRules('great-powers');
    const [own, cousin] = Object.values(sides)[0];
    const stranger = Object.values(sides)[1][0];
    const players = [own, cousin, stranger].map((seat) => ({ email: `${seat}@example.org`, seats: [seat] }));
    const bots = seats.filter((seat) => ![own, cousin, stranger].includes(seat));
    const table = await Table.open({ id: 'senate', rules: 'great-powers', players, bots });
    await table.reply(players[0].email, `suggest edit families.${own}.treasury += 1 because of a slip`);
    expect((await table.reply(players[2].email, 'agree')).flat).toContain('still needs the consent');
    expect((await table.reply(players[1].email, 'agree')).flat).toContain('the change is made');
  });

  test.each([
    ['предлагаю правку treasury.austria += 3 потому что опечатка', 'согласен'],
    ['수정 제안 treasury.austria += 3 사유: 오타', '동의'],
    ['Suggest edit because our group erred\ntreasury.austria += 1\ntreasury.austria += 2\nend', 'I agree, thanks!'],
    ['suggest edit treasury.austria += 1; treasury.austria += 2 because of two slips', 'agree with suggestion 1'],
  ])('%j is carried by %j', async (suggestion, answer) => {
    const table = await Table.open();
    const start = treasury(table);
    await table.reply(AUSTRIA, suggestion);
    await table.reply(ALLIES, answer);
    expect(treasury(table)).toBe(start + 3);
  });

  test('says whose turn would be voided and whose orders withdrawn, and changes nothing yet', async () => {
    const table = await Table.open();
    await table.play(1);
    await table.reply(ALLIES, 'wait\npass');
    const before = table.show();
    await table.reply(AUSTRIA, 'suggest rollback because I meant Romania');
    expect(table.lastTo(ALLIES).flat).toMatch(/Turn 1.*Austria.*Russia.*withdrawn/);
    expect(table.show()).toEqual({ ...before, head: expect.any(String) });
    expect((await table.reply(GERMANY, 'status')).flat).toContain('I meant Romania');
    expect((await table.mod('who')).flat).toContain('I meant Romania');
  });

  test('lapses when the turn resolves, or a newcomer sits down', async () => {
    const table = await Table.open();
    await table.play(1);
    await table.reply(AUSTRIA, 'suggest rollback because of a slip');
    await table.play(1);
    expect(table.lastTo(AUSTRIA).flat).toContain('Suggestion 1 has lapsed');
    expect((await table.reply(ALLIES, 'agree')).subject).toContain('Refused');
    await table.reply(AUSTRIA, 'suggest rollback because of a slip');
    await table.mod('replace italy new@example.org because Italy is too much');
    expect((await table.reply(ALLIES, 'agree')).subject).toContain('Refused');
    expect(table.show().resolutions).toBe(2);
  });

  test("can't be swapped under a rival's answer", async () => {
    const table = await Table.open();
    const start = treasury(table);
    await table.reply(AUSTRIA, MORE_MONEY);
    const modest = table.lastTo(ALLIES);
    await table.reply(AUSTRIA, 'suggest edit treasury.austria += 300 because I mistyped');
    const greedy = table.lastTo(ALLIES);
    expect((await table.send(ALLIES, 'agree', { replyTo: modest })).flat).toContain('meant for an earlier one');
    expect((await table.signed(ALLIES, 'agree')).subject).toContain('Refused');
    expect((await table.signed(ALLIES, 'agree 1')).subject).toContain('Refused');
    expect(treasury(table)).toBe(start);
    await table.send(ALLIES, 'agree', { replyTo: greedy });
    expect(treasury(table)).toBe(start + 300);
  });

  test('is not undone unasked by the orders beside it', async () => {
    const table = await Table.open();
    expect((await table.reply(AUSTRIA, `${MORE_MONEY}\n${FIRST_TURN}`)).flat).toContain('would lapse with it');
    expect(table.show().resolutions).toBe(0);
  });

  test('a heading over a list neither makes one nor answers one', async () => {
    const table = await Table.open();
    const start = treasury(table);
    await table.reply(AUSTRIA, MORE_MONEY);
    const answer = await table.reply(ALLIES, 'Предлагаю:\nСогласен:');
    expect(answer.attachments).toEqual([]);
    expect(treasury(table)).toBe(start);
  });

  test('"agree" is only talk until one has been made', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `Agreed!\n${FIRST_TURN}`);
    expect(table.show().resolutions).toBe(1);
  });

  test.each([
    [{ providence: true }, [], MORE_MONEY, 'results stand'],
    [{ providence: true }, [], 'suggest rollback because of a slip', 'results stand'],
    [{}, [], 'suggest edit treasury.austria += 3', 'needs a reason'],
    [{}, [], 'suggest edit treasury.austria = -3 because I like it', 'treasury.austria'],
    [{}, [], 'suggest rollback because of a slip', 'no turn to void'],
    [{}, [], 'suggest edit more money because I like it', '+= 5". → Send "suggest"'],
    [{}, [], 'suggest edit treasury.austria += 0 because I like it', 'change nothing. → Send "suggest"'],
    [{}, ['pause because of an inquiry'], MORE_MONEY, 'paused or held'],
    [{}, ['replace allies open because they left'], MORE_MONEY, 'nobody could agree'],
    [{}, ['hold because of a dispute'], MORE_MONEY, 'paused or held'],
  ])('is refused in a game with %j after %j: %s', async (settings, acts, text, why) => {
    const table = await Table.open({ ...ALPHA, ...settings });
    for (const act of acts) await table.mod(act);
    const answer = await table.reply(AUSTRIA, text);
    expect(answer.subject).toContain('Refused');
    expect(answer.flat).toContain(why);
  });
});

describe('what is secret', () => {
  /** All that these lines bring their sender and their rival, less what differs between any two games. */
  async function answers(file, position, lines) {
    const table = await Table.open({ ...file, position });
    const [sender] = file.players;
    const mails = [];
    for (const line of lines)
      mails.push(...(await table.deliver(table.compose(sender.email, `password ${sender.password}\n${line}`))));
    return mails.map(({ to, text, attachments }) => [to, text, ...attachments.map(({ content }) => `${content}`)]);
  }

  test("no suggestion tells one of a rival's hands from another", async () => {
    const edits = [
      'ap.hand = [ap01]',
      'ap.hand.0 = ap01; vp += 1',
      'ap.discard = [ap01]',
      'ap.face_up = [ap01]; vp += 1',
      'ap.deck.0 =',
      'ap = {}',
      'ap.war_status += 1',
      'spaces.berlin.units = [nonsense]',
    ];
    const lines = ['suggest', ...edits.map((edit) => `suggest edit ${edit} because I wonder`)];
    const withHand = (hand) => answers(DUEL, { base: 'opening', ap: { hand } }, lines);
    const [one, other] = [await withHand(['ap01']), await withHand(['ap02'])];
    expect(one).toEqual(other);
    expect(parse(one[0][2])).toMatchObject({ vp: 10, ap: { war_status: 0 } });
    expect(one.filter(([to]) => to === BOB)).toHaveLength(1);
  });

  test("nor where a rival's army stands in the fog", async () => {
    const rules = loadRules('melchior');
    const [own, rival, ...bots] = rules.seats;
    const players = [own, rival].map((seat, index) => ({ ...DUEL.players[index], seats: [seat] }));
    const opening = rules.readPosition({ base: 'opening' });
    const [home, elsewhere] = Object.keys(opening.spaces).filter((id) => opening.spaces[id].owner === rival);
    const [army] = Object.keys(opening.armies).filter((key) => key.startsWith(rival));
    const edits = [
      `armies.${army}.at = ${home}`,
      `spaces.${home} = {}`,
      `spaces.${home}.units =`,
      `spaces.${home}.owner = ${own}`,
    ];
    const lines = ['suggest', ...edits.map((edit) => `suggest edit ${edit} because I wonder`)];
    const withArmyAt = (at) =>
      answers(
        { id: 'fog', rules: 'melchior', players, bots },
        { ...opening, armies: { ...opening.armies, [army]: { ...opening.armies[army], at } } },
        lines,
      );
    const [one, other] = [await withArmyAt(home), await withArmyAt(elsewhere)];
    expect(one).toEqual(other);
    expect(one.filter(([to]) => to === BOB)).toHaveLength(1);
  });
});

describe("a record that puts an edit in the players' name", () => {
  async function verifyAltered(alter, lies = {}) {
    const table = await Table.open();
    await table.reply(AUSTRIA, MORE_MONEY);
    await table.reply(ALLIES, 'agree');
    let head = { seq: 0, hash: GENESIS };
    const ledger = table.home.store.history.entries('alpha').map(({ type, at, fields, parts, ...entry }) => {
      const kept = Object.entries(parts).map(([name, { value, never }]) => [
        name,
        { value: lies[name] ?? value, opens: never ? 'never' : 'later' },
      ]);
      const fresh = {
        type,
        fields: type === 'table' ? { ...fields, ...alter(fields) } : fields,
        parts: Object.fromEntries(kept),
      };
      head = chainEntry(head, at, { ...fresh, opens: entry.opens });
      return head;
    });
    return verifyRecord(JSON.parse(JSON.stringify(publicRecord(ledger, table.audit().scenario))));
  }
  const accepting = (change) => (fields) => (fields.act === 'accepts-suggestion' ? change : {});

  test('verifies as it was written', async () => {
    expect(await verifyAltered(() => ({}))).toMatchObject({ ok: true });
  });

  test.each([
    ['no rival agreed', accepting({ seats: ['germany'] })],
    ['italy, usa did not agree', accepting({ seats: ['russia', 'france', 'britain'] })],
    ['no edit was suggested', accepting({ act: 'declines-suggestion' })],
    ['not what suggestion 1 showed', ({ details }) => ({ details: { ...details, result: 'another' } })],
  ])('fails where %s', async (why, alter) => {
    const result = await verifyAltered(alter);
    expect(result.ok).toBe(false);
    expect(JSON.stringify(result)).toContain(why);
  });

  test.each([[[]], [[{ path: ['treasury', 'austria'], from: 26, to: 27 }]]])(
    'fails where it lists %j',
    async (changes) => {
      expect(JSON.stringify(await verifyAltered(() => ({}), { changes }))).toContain('its list of changes is not');
    },
  );
});

describe('with no moderator', () => {
  test('what needs one is refused, and says what to do instead', async () => {
    const table = await Table.open(DUEL);
    for (const text of ['gm: hello', 'dispute turn 1: I object\nend', 'mod force because I may'])
      expect((await table.signed(ANN, text)).flat).toContain('"suggest edit" or "suggest rollback"');
  });

  test('a silent player is called again, until the seat is offered to a substitute', async () => {
    const table = await Table.open({ ...DUEL, reminders: [] });
    for (const deadline of ['2027-01-10T12:00:00.000Z', '2027-01-13T12:00:00.000Z']) {
      expect((await table.tick('3d')).map(({ to }) => to)).toEqual([ANN, BOB]);
      expect(table.show()).toMatchObject({ deadline, open: [], resolutions: 0 });
    }
    await table.tick('3d');
    expect(table.show()).toMatchObject({ open: ['cp'], resolutions: 0 });
    expect(await table.tick('30d')).toEqual([]);
    expect(table.sent.slice(2).filter(({ text }) => text.includes('moderator'))).toEqual([]);
  });

  test('orders that are never confirmed stop the game no longer than silence does', async () => {
    const table = await Table.open({ ...ALPHA, moderator: undefined, substituteAfter: 2 });
    const answer = await table.reply(AUSTRIA, `${FIRST_TURN}\ncheck please`);
    expect(answer.flat).toContain('counts as missed');
    expect((await table.tick('3d')).map(({ to }) => to)).toContain(ALLIES);
    await table.tick('3d');
    expect(table.show()).toMatchObject({ open: ['austria'], resolutions: 0 });
    await table.signed(AUSTRIA, 'confirm');
    expect(table.show()).toMatchObject({ open: [], resolutions: 1 });
  });

  test('a bounce is told to the other players, without the address', async () => {
    const table = await Table.open(DUEL);
    recordBounce(table.home, { address: ANN, hard: true, diagnostic: `550 ${ANN} is unknown` });
    await table.flush();
    expect(table.sent.slice(2).map(({ to }) => to)).toEqual([BOB]);
    expect(table.lastTo(BOB).flat).toContain('player of Central Powers is coming back');
    expect(table.lastTo(BOB).flat).not.toContain(ANN);
  });

  test("a beacon that can't be reached is told to the players, once", async () => {
    const relay = await startRelay(() => undefined);
    onTestFinished(relay.close);
    const table = await Table.open({ ...ALPHA, moderator: undefined, beacon: true }, { beacon: { urls: [relay.url] } });
    await table.reply(AUSTRIA, FIRST_TURN);
    expect((await table.tick('4m')).filter(({ flat }) => flat.includes("can't be reached"))).toHaveLength(3);
    expect(await table.tick('4m')).toEqual([]);
  });

  test.each(['none', 'public'])('neither the help nor a refusal of press (%s) names one', async (press) => {
    const table = await Table.open({ ...DUEL, press });
    for (const text of ['help', 'press', 'press ap: hello'])
      expect((await table.signed(ANN, text)).flat).toMatch(/^(?!.*(moderator|gm:)).*press/i);
  });

  test('a player whose rival has left is told how the game can end, and can draw it alone', async () => {
    const table = await Table.open(DUEL);
    await table.signed(ANN, 'resign');
    expect(table.lastTo(BOB).flat).toMatch(/host can give the seat to a bot or award the game.*"draw"/);
    await table.signed(BOB, 'draw');
    expect(table.show().status).toBe('finished');
  });

  test('nobody is sent to a moderator, and an act of the host is marked', async () => {
    const table = await Table.open(DUEL);
    for (const text of ['away 2027-02-01 to 2027-06-01', 'join'])
      expect((await table.signed(ANN, text)).flat).toMatch(/^(?!.*moderator).*refused/);
    moderateDirectly(table.home, 'duel', { verb: 'pause', argument: '', text: [], reason: 'a move', language: 'en' });
    await table.flush();
    expect(table.lastTo(BOB).flat).toContain("the referee's host has acted");
  });
});

describe('as people type it', () => {
  test.each([
    ['suggest rollback, because I forgot', 'Yes, I agree'],
    ['Suggest rollback - because: I forgot', 'agree'],
    ['suggest rollback\nbecause I forgot', 'agree'],
    ['suggest rollback to 0\nReason: I forgot', 'agree'],
    ['Предлагаю откат, потому что I forgot', 'Да, согласен'],
    ['suggest edit treasury.austria += 3, because I forgot', '네, 동의합니다'],
  ])('%j', async (suggestion, answer) => {
    const table = await Table.open();
    await table.reply(AUSTRIA, FIRST_TURN);
    await table.reply(AUSTRIA, suggestion);
    await table.reply(ALLIES, answer);
    const done = table.audit().ledger.filter(({ type }) => type === 'edit' || type === 'rollback');
    expect(done.map(({ fields }) => fields.reason)).toEqual(['I forgot']);
  });

  test('a fraction where none can be is refused in plain words', async () => {
    const table = await Table.open(ALPHA);
    const answer = await table.reply(AUSTRIA, 'suggest edit treasury.austria -= 1.5 because I overpaid');
    expect(answer.flat).toContain('treasury.austria: it must be a whole number');
  });

  test("a player's slip is answered with a player's words", async () => {
    const answer = await (await Table.open()).reply(AUSTRIA, 'suggest rollback a bit because I forgot');
    expect(answer.flat).toContain('"suggest rollback to 7');
  });

  test('"Agreed." is talk again once the suggestion is long past', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, MORE_MONEY);
    await table.play(2);
    await table.reply(GERMANY, 'Agreed.\npass');
    expect(table.show().resolutions).toBe(3);
  });
});
