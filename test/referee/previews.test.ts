import { describe, expect, test } from 'vitest';
import { differences } from '../../src/ledger/changes.ts';
import { moderateDirectly } from '../../src/referee/commands/moderator/acts.ts';
import { readerOf, voiceOf } from '../../src/referee/notify/readers.ts';
import { applyChange, readChanges } from '../../src/referee/play/mending/typed-changes.ts';
import { formatAudit } from '../../src/report/audit/format.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const confirm = (table, replyTo) => table.send(MODERATOR, 'password gm-secret\nconfirm', { replyTo });
const auditPage = (table) =>
  formatAudit(table.audit(), 'html', { voice: voiceOf(readerOf(table.home, 'alpha', {})) }).split('<script')[0];

describe('a preview', () => {
  test('names the orders, the resolution, the deadline, both addresses and the voided turn', async () => {
    const table = await Table.open();
    const preview = async (command) => (await table.mod(`${command}\ncheck`)).flat;
    await table.reply(AUSTRIA, `wait\n${FIRST_TURN}`);
    const { head } = table.show();
    table.now = '2027-01-05T12:00:00.000Z';

    expect(await preview('order austria because x\nmove 1 inf from Budapest to Serbia\nend')).toMatch(
      /Austria-Hungary had in are replaced.*not resolve/,
    );
    expect(await preview('edit treasury.italy += 1 because x')).toMatch(
      /Austria-Hungary are withdrawn.*new deadline is Fri 8 Jan/,
    );
    expect(await preview('replace austria heir@example.org because x')).toMatch(
      /withdrawn.*was: austria@example.org. From now on: heir@example.org/,
    );
    const forced = await preview('force because x');
    expect(forced).toContain('Turn 1 resolves at once');
    expect(forced).not.toMatch(/Serbia|Russia/);
    expect(await preview('force because x\nmod pause because y')).toContain(
      'does not resolve while the game is paused',
    );
    expect(await preview('end draw because x')).toContain('A draw');
    expect(await preview('end because x')).toContain('with no result');
    expect(table.show().head).toBe(head);

    await table.mod('force because x');
    expect(await preview('rollback because x')).toMatch(/Turn 1 \(.*\) is voided. It was played by Austria-Hungary/);
    await table.signed(AUSTRIA, 'suggest edit treasury.italy += 1 because of a slip');
    expect(await preview('rollback because x')).toContain('suggestion 1 is no longer open');
    expect((await table.mod('turns')).flat).toMatch(/Turn 1 .*played by Austria-Hungary: "mod rollback to 0"/);
  });

  test('is confirmed once by mail, and not at all once the game has changed', async () => {
    const table = await Table.open();
    await table.play(2);
    const preview = await table.mod('rollback because of a slip\ncheck');
    await table.signed(GERMANY, 'wait\npass');

    const fresh = await confirm(table, preview);
    expect(fresh.flat).toMatch(/has changed since the preview.*Germany are withdrawn/);
    await confirm(table, preview);
    expect(table.show().resolutions).toBe(2);

    await confirm(table, fresh);
    await table.mod('rollback because of another\ncheck');
    for (const repeated of [fresh, preview]) expect((await confirm(table, repeated)).flat).toContain('done already');
    expect(table.show().resolutions).toBe(1);
  });
});

describe('typed changes', () => {
  const edited = (position, text) => readChanges(text).reduce(applyChange, position);

  test('add up as on paper', () => {
    expect(edited({ a: 131.58, b: 100.1, c: 0.1 }, 'a -= 5; b -= 100\nc += 0.2')).toEqual({
      a: 126.58,
      b: 0.1,
      c: 0.3,
    });
  });

  test('are parted at a semicolon, but not at one in quotes', () => {
    expect(edited({}, `a = "x; y"; b = d'Este; c = 'p;q';`)).toEqual({ a: 'x; y', b: "d'Este", c: 'p;q' });
  });
});

test("a setting takes the game file's forms", async () => {
  const table = await Table.open();
  const set = (argument) => {
    moderateDirectly(table.home, 'alpha', {
      verb: 'set',
      argument,
      text: [],
      reason: 'x',
      isTrial: false,
      language: 'en',
    });
    return table.look((game) => game.settings[/\w+/.exec(argument)[0]]);
  };
  const forms = [
    ['reminders: [2d, "6h"]', ['2d', '6h']],
    ['reminders []', []],
    ['reminders 1d, 2h', ['1d', '2h']],
    ["deadline: 'Tuesday and Friday 21:00 Europe/Moscow'", 'Tuesday and Friday 21:00 Europe/Moscow'],
    ['questionDeadline = 1d 12h # for questions', '1d 12h'],
    ['questionDeadline null', undefined],
    ['grace: 0', '0'],
    ['substituteAfter: 0', 0],
    ['public: yes', true],
  ];
  expect(forms.map(([typed]) => [typed, set(typed)])).toEqual(forms);
  expect(() => set('reminders [soon')).toThrow('mod.invalid');
});

describe('the audit', () => {
  test('says in words what each act changed', async () => {
    const table = await Table.open();
    const acts = [
      'edit\nspaces.vienna.units.austria.infantry = 3; treasury.italy += 1',
      'extend 1d',
      'set missed bot',
      'replace italy bot',
      'end Allies',
    ];
    await table.mod(
      acts
        .map((act) => act.replace(/\n(.*)|$/, (_, text) => ` because x${text ? `\n${text}\nend` : ''}`))
        .join('\nmod '),
    );
    expect(auditPage(table).replace(/\s+/g, ' ')).toMatch(
      /treasury, Italy: was 14, now 15.*Vienna, units, Austria-Hungary, infantry: was 12, now 3.*deadline to Fri 8 Jan.*missed&quot; to bot.*Gave Italy to a bot.*win for Russia/,
    );
  });

  test('keeps the secret part of an edit until the end', async () => {
    const [seat, ...bots] = loadRules('melchior').seats;
    const table = await Table.open({ ...ALPHA, rules: 'melchior', players: [{ email: ALLIES, seats: [seat] }], bots });
    await table.mod(`edit nations.${seat}.money = 4321.58; spaces.wessex.size = 9 because x`);
    expect(auditPage(table)).toMatch(/Wessex, size: was 7, now 9.*shown when the game ends/s);
    expect(JSON.stringify(table.audit())).not.toContain('4321.58');
    await table.mod('end because x');
    expect(auditPage(table)).toContain('now 4321.58');
    expect(await table.verify()).toMatchObject({ ok: true });
  });
});

describe('stuck mail', () => {
  async function stuckForAllies() {
    const table = await Table.open();
    table.refuse = ({ to }) => (to === ALLIES ? { is: 'deferred', reason: '452 full' } : undefined);
    await table.signed(AUSTRIA, FIRST_TURN);
    return { table, unsent: () => table.home.store.outbox.unsent().map(({ recipient }) => recipient) };
  }

  test('is dropped when its player is replaced, and follows one who moves', async () => {
    const { table, unsent } = await stuckForAllies();
    await table.mod('replace russia bot because x\ncheck');
    expect(unsent()).toEqual([ALLIES]);
    await table.mod('address russia moved@example.org because x');
    expect([unsent(), table.mailTo('moved@example.org').length]).toEqual([[], 2]);

    table.refuse = ({ to }) => (to === GERMANY ? { is: 'deferred', reason: '452 full' } : undefined);
    await table.mod('announce Hello\nend');
    await table.mod('replace germany, ottoman heir@example.org because x');
    expect(unsent()).toEqual([]);
  });

  test('is listed and dropped by the moderator, on record', async () => {
    const { table, unsent } = await stuckForAllies();
    const [, id] = /Mail (\d+) to allies@example.org.*orders of turn 2/.exec((await table.mod('who')).flat);
    expect((await table.mod('drop 1 because x')).flat).toContain(`Stuck now: ${id}`);
    expect((await table.mod(`drop ${id} because the box is full`)).flat).toContain('has not had the call');
    expect(unsent()).toEqual([]);
    expect(table.lastTo(GERMANY).flat).toContain('the box is full');
    expect(table.audit().moderation).toMatchObject([{ act: 'drop' }]);
  });
});

test('a moderator who plays gets no secret from a dispute by trying the end of the game first', async () => {
  const [own, rival, ...bots] = loadRules('melchior').seats;
  const players = [
    { email: MODERATOR, seats: [own] },
    { email: AUSTRIA, seats: [rival], password: 'swordfish' },
  ];
  const table = await Table.open({ ...ALPHA, rules: 'melchior', players, bots, beacon: false });
  await table.mod('force because it is late');
  await table.reply(AUSTRIA, 'dispute 1: why');
  for (const act of ['end', 'handover next@example.org', `replace ${own} bot`]) {
    const answer = await table.mod(`${act} because x\nmod dispute 1 case\ncheck`);
    expect([answer.subject, answer.attachments]).toEqual([expect.stringMatching(/refused|not accepted/i), []]);
  }
});

test('no preview reads as though the act were done', async () => {
  const table = await Table.open();
  expect((await table.mod('pause, because of a holiday\ncheck')).flat).toMatch(/If you go ahead.*has paused/);
  const question = (await table.mod('extend 520w because of a slip')).flat;
  expect(question).toContain('Is so long a wait meant?');
  expect(question).not.toContain('has moved');
});

test('keys that an edit only puts in another order are no change', () => {
  const cargo = (units) => ({ cargo: [{ units }] });
  expect(differences(cargo({ tank: 1, infantry: 1 }), cargo({ infantry: 1, tank: 1 }))).toEqual([]);
  expect(differences(cargo({ tank: 1, infantry: 1 }), cargo({ infantry: 1, tank: 2 }))).toHaveLength(1);
});
