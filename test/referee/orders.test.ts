import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commitmentTo, digestOf } from '../../src/dice/protocol.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const SOLO = {
  ...ALPHA,
  players: [ALPHA.players[0]],
  bots: ['russia', 'germany', 'france', 'britain', 'ottoman', 'italy', 'usa'],
};

describe('a turn by mail', () => {
  test('the welcome commits to the dice, and the report reveals them', async () => {
    const table = await Table.open();
    expect(table.sent.map((mail) => mail.to).sort()).toEqual([ALLIES, AUSTRIA, GERMANY, MODERATOR]);
    const welcome = table.lastTo(AUSTRIA);
    const receipt = await table.reply(AUSTRIA, FIRST_TURN);
    const [{ secret, commitment }] = table.audit().resolutions;

    expect(commitmentTo(secret)).toBe(commitment);
    expect(welcome.text).toContain(commitment);
    expect(welcome.text).not.toContain(secret);
    expect(receipt.text).toContain(digestOf(FIRST_TURN.split('\n')));
    expect(table.mailTo(ALLIES)).toHaveLength(2);
    expect(table.lastTo(ALLIES).text).toContain(secret);
    expect(table.lastTo(ALLIES).text).toContain(table.show().head);
    expect(table.show()).toMatchObject({ resolutions: 1, due: ['russia'], deadline: '2027-01-07T12:00:00.000Z' });
  });

  test("bots' turns come in one report", async () => {
    const table = await Table.open(SOLO);
    await table.reply(AUSTRIA, FIRST_TURN);
    expect(table.show()).toMatchObject({ resolutions: 8, due: ['austria'] });
    expect(table.mailTo(AUSTRIA)).toHaveLength(2);
    for (const { secret } of table.audit().resolutions) expect(table.lastTo(AUSTRIA).text).toContain(secret);
  });

  test('a refusal quotes each bad line, and says why', async () => {
    const table = await Table.open();
    const orders =
      'Hi!\nmove 10 inf from Budapest to Serbia\nmove 5 inf from Budapest to Galicia\nmove 1 inf from Viena to Trieste';
    const { flat } = await table.reply(AUSTRIA, orders);
    expect(flat).toMatch(
      /3 move 5 inf from Budapest to Galicia.*Budapest has 12 infantry, and line 2 already moved 10/,
    );
    expect(flat).toMatch(/4 move 1 inf from Viena to Trieste.*Did you mean "Vienna"/);
  });

  test('a refused mail changes nothing, whatever else it held', async () => {
    const table = await Table.open();
    const fine = [
      'lose art, inf',
      'wait',
      'language ru',
      'press all\nhello\nend',
      'roll d6 for luck',
      'away 2027-01-09',
      FIRST_TURN,
    ];
    const bad = [
      'buy 99 inf',
      'mvoe 1 inf from Vienna to Trieste',
      'timezone Mars',
      'seat russia',
      'cancel',
      'mod pause because x',
    ];
    const before = table.look(({ state, members, position }) => JSON.stringify([state, members, position]));
    const mails = fc.tuple(fc.shuffledSubarray(fine), fc.constantFrom(...bad), fc.nat(7));
    const property = fc.asyncProperty(mails, async ([lines, fault, at]) => {
      const caused = await table.deliver(
        table.compose(AUSTRIA, `password swordfish\n${lines.toSpliced(at, 0, fault).join('\n')}`),
      );
      expect(caused.map((mail) => mail.subject)).toEqual(['[alpha] Refused: nothing was changed']);
      expect(table.look(({ state, members, position }) => JSON.stringify([state, members, position]))).toBe(before);
    });
    await fc.assert(property, { seed: 2, numRuns: 40 });
  });

  test('new orders replace the old whole, and the receipt lists what it dropped', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `wait\n${FIRST_TURN}`);
    const { flat } = await table.reply(AUSTRIA, 'move 12 inf, 2 art from Budapest to Serbia');
    expect(flat).toMatch(/dropped: buy 6 inf, 2 art/);
    expect(table.show().resolutions).toBe(0);
    await table.reply(AUSTRIA, 'ready');
    expect(table.show().position.spaces.vienna.units.austria).toEqual({ infantry: 12, artillery: 2 });
    expect(table.show().resolutions).toBe(1);
  });

  test('cancel withdraws the orders', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `wait\n${FIRST_TURN}`);
    await table.reply(AUSTRIA, 'cancel\nready');
    expect(table.show()).toMatchObject({ resolutions: 0, submitted: [] });
  });

  test('a password, talk and standing orders make no turn', async () => {
    const table = await Table.open();
    expect((await table.signed(AUSTRIA, 'Thanks, all!')).flat).toContain('held no orders');
    expect((await table.reply(AUSTRIA, '\n> buy 6 inf')).flat).toContain('Quoted text is never read');
    expect((await table.signed(AUSTRIA, 'lose art, inf')).flat).toContain('standing orders');
    expect(table.show()).toMatchObject({ resolutions: 0, submitted: [] });
  });

  test.each(['end', '--', 'конец'])('an order below %j is not obeyed, even after confirm', async (mark) => {
    const table = await Table.open();
    const held = await table.reply(AUSTRIA, `${FIRST_TURN}\n${mark}\nbuy 9 battleships`);
    expect(held.flat).toMatch(/are held.* 4 buy 9 battleships/);
    await table.reply(AUSTRIA, 'confirm');
    expect(table.audit().resolutions[0].orders.austria).toBe(digestOf(FIRST_TURN.split('\n')));
  });

  test('a salt line enters the digest in its place', async () => {
    const table = await Table.open();
    const lines = ['salt of the earth', ...FIRST_TURN.split('\n')];
    await table.reply(AUSTRIA, lines.join('\n'));
    expect(table.audit().resolutions[0].orders.austria).toBe(digestOf(lines));
  });

  test("the referee's words work in Russian and Korean", async () => {
    const table = await Table.open();
    const russian = await table.send(AUSTRIA, `игра alpha\nпароль swordfish\nязык ru\nход 1\nждать\n${FIRST_TURN}`, {
      subject: 'заявка',
    });
    expect(russian.flat).toContain('приняты');
    expect((await table.reply(AUSTRIA, '언어 한국어\n준비')).flat).toContain('처리되었습니다');
    expect(table.show().resolutions).toBe(1);
  });

  test('status, help, report and odds answer in every language', async () => {
    const table = await Table.open();
    await table.play(2);
    for (const language of ['en', 'ru', 'ko']) {
      await table.signed(GERMANY, `language ${language}`);
      await table.signed(MODERATOR, `language ${language}\nhelp\nmod who`);
      expect((await table.signed(GERMANY, 'help')).text).toContain('[alpha]');
      expect((await table.signed(GERMANY, 'status')).text).toContain(table.show().head);
      expect((await table.signed(GERMANY, 'report 1')).text).toContain(table.audit().resolutions[0].secret);
      expect((await table.signed(GERMANY, 'odds 10 inf, 2 art vs 6 inf')).text).toContain('%');
    }
  });
});

describe('whose orders', () => {
  test("standing orders need a seat's name where the player has several and none is due", async () => {
    const table = await Table.open();
    expect((await table.signed(GERMANY, 'lose art, inf')).flat).toContain('Say whose they are');
    await table.signed(GERMANY, 'seat Ottomans\nlose art, inf');
    expect(table.look((game) => game.rules.standingOrders(game.position, 'ottoman'))).toEqual(['lose art, inf']);
  });

  test("another's seat and a seat that isn't due are refused", async () => {
    const table = await Table.open();
    expect((await table.signed(GERMANY, `seat austria\n${FIRST_TURN}`)).flat).toContain('not your seat');
    expect((await table.signed(GERMANY, 'seat germany\nbuy 1 inf')).flat).toContain("not this seat's turn");
  });

  test('a declaration is told to all at once', async () => {
    const table = await Table.open();
    await table.signed(GERMANY, 'seat germany\ndeclare usw');
    expect(table.lastTo(ALLIES).subject).toContain('Germany: a declaration');
    expect(JSON.stringify(table.audit())).toContain('declare usw');
  });

  test('a mail that names two games is refused', async () => {
    const table = await Table.open();
    await table.create({ ...ALPHA, id: 'beta' });
    const answer = await table.send(AUSTRIA, `game alpha\npassword swordfish\n${FIRST_TURN}`, { subject: '[beta]' });
    expect(answer.flat).toContain('more than one game');
    expect((await table.send(AUSTRIA, 'password swordfish', { subject: 'hello' })).flat).toContain('alpha, beta');
    await table.reply(AUSTRIA, FIRST_TURN, { subject: 'no tag', replyTo: table.mailTo(AUSTRIA)[1] });
    expect(table.show()).toMatchObject({ id: 'beta', resolutions: 1 });
  });
});

describe('check and confirm', () => {
  test('a check has no effect, and confirm submits it', async () => {
    const table = await Table.open();
    const { head } = table.show();
    expect((await table.reply(AUSTRIA, `check\n${FIRST_TURN}`)).flat).toContain('nothing is submitted');
    expect(table.show().head).toBe(head);
    await table.reply(AUSTRIA, 'Confirm.');
    expect(table.audit().resolutions[0].orders.austria).toBe(digestOf(FIRST_TURN.split('\n')));
  });

  test('confirm takes the check that it replies to', async () => {
    const table = await Table.open();
    const first = await table.reply(AUSTRIA, `check\n${FIRST_TURN}`);
    await table.reply(AUSTRIA, 'check\nmove 1 inf from Budapest to Serbia');
    expect((await table.reply(AUSTRIA, 'confirm', { replyTo: first })).flat).toContain('Buy 6 infantry');
  });

  test('a faulty check, or one that later orders replaced, is never confirmed', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `check\n${FIRST_TURN}`);
    await table.reply(AUSTRIA, 'check\nbuy 99 inf');
    expect((await table.reply(AUSTRIA, 'confirm')).flat).toContain('found faults');
    await table.reply(AUSTRIA, 'wait\nmove 1 inf from Budapest to Serbia');
    expect((await table.reply(AUSTRIA, 'confirm')).flat).toContain('No check is waiting');
  });

  test.each([
    'check please',
    'Could you check these?',
    'chek',
    'wait a moment',
    'проверьте, пожалуйста',
    '확인해주세요',
  ])('"%s" beside orders asks for confirm', async (line) => {
    const table = await Table.open();
    expect((await table.reply(AUSTRIA, `${line}\n${FIRST_TURN}`)).subject).toContain('Please confirm');
    expect(table.show().resolutions).toBe(0);
    await table.reply(AUSTRIA, 'confirm');
    expect(table.show().resolutions).toBe(1);
  });

  test.each([
    'Chuck',
    'Game on!',
    'Help is on its way',
    'Turn 1 at last',
    'Ready when you are',
    'Roll on the spring, I say',
  ])('"%s" beside orders is talk', async (line) => {
    const table = await Table.open();
    expect((await table.reply(AUSTRIA, `${FIRST_TURN}\n${line}`)).flat).toContain(`Not read as orders`);
    expect(table.show().resolutions).toBe(1);
  });

  test('a player due again straight away must show which turn they mean', async () => {
    const table = await Table.open(SOLO);
    await table.send(AUSTRIA, `password swordfish\n${FIRST_TURN}`);
    expect((await table.send(AUSTRIA, 'password swordfish\npass')).flat).toContain(
      'Your last turn is already resolved',
    );
    expect((await table.send(AUSTRIA, 'password swordfish\nturn 1\npass')).flat).toContain('says turn 1');
    expect(table.show().resolutions).toBe(8);
    await table.send(AUSTRIA, 'password swordfish\nturn 9\npass');
    expect(table.show().resolutions).toBe(16);
  });
});
