import { describe, expect, test } from 'vitest';
import { verifyRecord } from '../../src/index.ts';
import { drand } from '../support/drand.ts';
import { ford, LedgerWriter, openFord, withAttrition } from '../support/ledger-writer.ts';

const second = withAttrition(openFord);
/** It gives what revision 1 gave, in the rounds that these tests play under that. */
const alike = withAttrition(openFord, { fromRound: 3 });
const [beacon, laterBeacon] = drand.beacons;
const dropDice = { tamper: ({ rolls }) => rolls.splice(0) };
const verify = (host, ruleSet = host.ruleSet) => verifyRecord(host.record, { ruleSets: [ruleSet] });

function played(ruleSet = openFord, turns = 1) {
  const host = new LedgerWriter(ruleSet);
  for (let turn = 1; turn <= turns; turn += 1) host.fight();
  return host;
}

describe('an honest move to a new revision', () => {
  test('is verified whole where today’s rules agree with the older turns', async () => {
    const host = played(openFord, 2);
    expect(host.record.format).toBe(1);
    const seq = host.revise(alike);
    host.fight();
    host.end();
    const result = await verify(host);
    expect(result).toMatchObject({ ok: true, status: 'verified', gaps: [], checked: { replayed: 4 } });
    expect(result.notes).toContain(`Entry ${seq} moved the game from revision 1 to 2.`);
    expect(host.record.format).toBe(2);
  });

  test('is verified whole where an implied order brings back the old play, and that order ends at the move', async () => {
    const load = (...given) => {
      const [old, today] = [openFord.load(...given), second.load(...given)];
      return { ...old, resolve: (before, ...rest) => (before.yields.north ? old : today).resolve(before, ...rest) };
    };
    const host = played(openFord, 2);
    host.revise({ ...second, load, impliedOrders: { 1: ['yield 99'] } });
    host.fight();
    host.end();
    expect(await verify(host)).toMatchObject({ status: 'verified', gaps: [], checked: { replayed: 4 } });
    expect(await verify(host, { ...second, load })).toMatchObject({ status: 'partial' });
  });

  test('is partial where they don’t: the turns are named, their dice checked, and the replay starts again', async () => {
    const host = played(openFord, 2);
    host.revise(second);
    host.fight();
    const result = await verify(host);
    expect(result).toMatchObject({ ok: false, status: 'partial', checked: { resolutions: 4, dice: 16, replayed: 2 } });
    expect(result.gaps).toEqual([
      expect.stringMatching(/^The replay of turns 1–2: .* revision 2 disagrees from entry 9/),
    ]);
  });

  test('withholds a position with secrets until the end', async () => {
    const host = played(ford);
    host.stand('north', 'yield 9');
    const seq = host.revise(withAttrition(ford, { fromRound: 2 }));
    host.fight();
    expect(JSON.stringify(host.record.ledger[seq - 1])).not.toMatch(/gold|yield/);
    expect(await verify(host)).toMatchObject({ status: 'partial', gaps: [expect.stringContaining('turns 0–1')] });
    host.end();
    expect(await verify(host)).toMatchObject({ status: 'verified', checked: { replayed: 3 } });
  });

  test('is made again after a rollback across it', async () => {
    const host = played();
    const { position } = host;
    host.fight();
    host.revise(second);
    host.rollBack(9, position, [2]);
    host.revise(second);
    host.commit(4);
    host.fight();
    expect(await verify(host)).toMatchObject({ status: 'partial', checked: { replayed: 2 } });
  });

  test('keeps a lock, unless the new rules refuse the locked orders', async () => {
    const strict = (ruleSet) => {
      const check = (_position, _seat, [{ order }]) => ({
        refusals: order.count > 5 ? [{ reason: { code: 'ford.too-many' } }] : [],
        warnings: [],
      });
      return { ...ruleSet, revision: 2, load: (...given) => ({ ...ruleSet.load(...given), check }) };
    };
    const locked = (line, unlocks) => {
      const host = new LedgerWriter(openFord, { beacon: true });
      host.submit('north', line);
      host.lock(beacon.round);
      host.revise(strict(openFord), { unlocks });
      if (unlocks) host.submit('north', 'pass');
      if (unlocks) host.lock(laterBeacon.round);
      host.resolve({ beacon: unlocks ? laterBeacon : beacon });
      host.end();
      return verify(host);
    };
    expect((await locked('send 2 to Reedford', false)).status).toBe('verified');
    expect((await locked('send 9 to Reedford', true)).notes.join()).toContain(
      'Turn 1 was locked, and the new revision',
    );
    expect((await locked('send 2 to Reedford', true)).failure.reason).toBe(
      'it lifts the lock on orders that the rules accept',
    );
  });
});

describe('a forged revision is never verified', () => {
  test.each([
    [999, 'upgrade to verify'],
    [1, 'revision 2 disagrees from entry 9 (its dice are not those that the rules call for'],
    [0, 'knows no revision 0'],
  ])('dice dropped in a game created under revision %i', async (revision, gap) => {
    const host = new LedgerWriter({ ...openFord, revision });
    host.fight(dropDice);
    expect(await verify(host, alike)).toMatchObject({
      ok: false,
      status: 'partial',
      gaps: [expect.stringContaining(gap)],
    });
  });

  test('dice dropped after a move to an unknown revision', async () => {
    const host = played();
    host.revise({ ...openFord, revision: 999 });
    host.fight(dropDice);
    const gaps = [expect.stringMatching(/of turn 2: .*upgrade to verify/)];
    expect(await verify(host, openFord)).toMatchObject({ status: 'partial', gaps, checked: { replayed: 2 } });
  });

  test('a false result under an old revision, though every turn replays', async () => {
    const host = played();
    host.end({ how: 'rules', winners: ['north'] });
    expect(await verify(host, alike)).toMatchObject({ status: 'partial', gaps: [expect.stringContaining('not over')] });
  });

  test('a scenario that today’s rules refuse', async () => {
    const refusing = { ...second, load: () => ford.load({}, {}) };
    const host = played();
    expect(await verify(host, refusing)).toMatchObject({ status: 'partial', checked: { dice: 6, replayed: 0 } });
    host.revise(second);
    expect((await verify(host, refusing)).failure.reason).toContain('the rules refuse its scenario');
  });

  test('a standing order that the move leaves behind', async () => {
    const host = played();
    host.stand('south', 'yield 1');
    host.revise(alike, { standing: {} });
    host.fight();
    host.end();
    expect(await verify(host)).toMatchObject({ status: 'partial', gaps: [expect.stringContaining('standing orders')] });
  });

  test('a position that the move admits to have rewritten', async () => {
    const host = played();
    const seq = host.revise(second, { position: { ...host.position, round: 3 }, rewritten: true });
    expect((await verify(host)).gaps[0]).toBe(
      `The position that entry ${seq} carries: it admits that it is not the one on record.`,
    );
  });
});

describe('a cheat fails at its entry', () => {
  const richer = (host) => ({ ...host.position, companies: { north: 50, south: 1 } });
  const naming = (revision) => ({ tamper: (fields) => Object.assign(fields, { revision }) });
  const after = (first, cheat) => (host) => first(host) && cheat(host);
  const moved = (cheat) => after((host) => host.revise(second), cheat);

  test.each([
    ['it names revision 999 of the rules, and the game is at revision 1', (host) => host.fight(naming(999))],
    ['it names revision 1 of the rules, and the game is at revision 2', moved((host) => host.fight(naming(1)))],
    ['the rules go back from revision 2 to 1', moved((host) => host.revise(second, { revision: 1 }))],
    ['the game is at revision 2 already', moved((host) => host.revise(second))],
    ['its dice are not those that the rules call for', moved((host) => host.fight(dropDice))],
    ['it carries another position than entry 9 gave', (host) => host.revise(alike, { position: richer(host) })],
    ['it carries another position than entry 9 gave', (host) => host.revise(second, { position: richer(host) })],
    ['it rewrites a position that', (host) => host.revise(alike, { position: richer(host), rewritten: true })],
    ['it lifts a lock, and no turn is locked', (host) => host.revise(second, { unlocks: true })],
    ['with no move back to revision 2', moved((host) => host.rollBack(4, host.position, [1]) && host.commit(3))],
    [
      'the game had ended',
      after(
        (host) => host.end(),
        (host) => host.revise(second),
      ),
    ],
    [
      'it did not follow the standing orders that were in force',
      (host) => {
        host.stand('south', 'yield 1');
        host.revise(second);
        host.position = host.rules.withoutStandingOrders(host.position);
        const seq = host.fight();
        host.end();
        return seq;
      },
    ],
  ])('%s', async (reason, cheat) => {
    const host = played();
    const seq = cheat(host);
    expect((await verify(host)).failure).toMatchObject({ seq, reason: expect.stringContaining(reason) });
  });
});
