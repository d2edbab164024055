/** A host who cheats, and writes a sound chain and summary around it. Each cheat gives the entry that must fail. */

import { describe, expect, test } from 'vitest';
import { sha256 } from '../../src/dice/protocol.ts';
import { verifyRecord } from '../../src/index.ts';
import { drand } from '../support/drand.ts';
import { ford, LedgerWriter, openFord, secretiveFord } from '../support/ledger-writer.ts';

const [beacon, laterBeacon] = drand.beacons;
const turned = (face, sides) => (face % sides) + 1;
const tampering = (tamper) => (host) => host.fight({ tamper });

/** Takes the last entry back, to write it otherwise. */
function rewrite(host, changes) {
  const { type, fields } = host.entries.pop();
  return host.write(type, { ...fields, ...changes });
}

function catches(newHost, cheats) {
  test.each(Object.entries(cheats))('%s', async (reason, cheat) => {
    const host = newHost();
    const seq = cheat(host);
    const { failure } = await verifyRecord(host.record, { ruleSets: [host.ruleSet] });
    expect(failure).toMatchObject({ seq, reason: expect.stringContaining(reason) });
  });
}

describe('with the dice', () => {
  catches(() => new LedgerWriter(), {
    'and the seed gives': tampering(({ rolls: [{ faces }] }) => faces.splice(0, 1, turned(faces[0], 6))),
    'not those that the rules call for: rolls[1] is absent': tampering(({ rolls }) => rolls.pop()),
    'rolls[0].target.atMost is 4': tampering(({ rolls }) => Object.assign(rolls[0], { target: { atMost: 4 } })),
    'its seed does not follow': tampering((fields) => Object.assign(fields, { seed: sha256('better') })),
    'its secret is not the one that was committed': (host) => Object.assign(host, { secret: sha256('x') }).fight(),
    'turn 1 was committed, and neither resolved nor rolled back': (host) => host.commit(2),
    'it commits to turn 5, and the next is 2': (host) => {
      host.rollBack(4, host.position, []);
      return host.commit(5);
    },
    'it commits to turn 1, and the next is 3': (host) => {
      const { position } = host;
      host.fight();
      host.rollBack(4, position, [1]);
      return host.commit(1);
    },
    'it does not derive from the game secret': (host) => {
      host.fight();
      host.entries.pop();
      const seq = host.commit(2, sha256('picked'));
      host.end();
      return seq;
    },
    'the game secret that it reveals is not the one': (host) => host.end({ gameSecrets: [sha256('other')] }),
    'after the game secret was revealed': (host) => {
      host.end();
      return host.commit(2);
    },
  });
});

describe('with the orders', () => {
  catches(() => new LedgerWriter(), {
    'turn 2 has no open commitment before it': (host) => Object.assign(host, { n: 2 }).submit('north', 'pass'),
    'it does not use the orders that stood: submissions.north is 7, and should be 8': (host) => {
      host.submit('north', 'send 1 to Reedford');
      const first = host.submissions.north;
      host.submit('north', 'send 9 to Reedford');
      host.submissions.north = first;
      return host.resolve();
    },
    'submissions.north is absent': (host) => {
      host.submit('north', 'pass');
      return Object.assign(host, { submissions: {} }).resolve();
    },
    'its digest for north is not that of the orders': (host) => {
      host.submit('north', 'pass');
      host.submissions.north.lines = ['pass', 'salt that gives better dice'];
      return host.resolve();
    },
    'the rules refuse the orders of north (ford.too-many)': (host) => {
      host.submit('north', 'send 40 to Reedford');
      return host.resolve();
    },
    'it withholds orders of north that it used, and the rules make them public': (host) => {
      host.submit('north', 'pass');
      host.submissions.north.isSecret = true;
      return host.resolve();
    },
    'it did not follow the standing orders that were in force': (host) => {
      host.stand('south', 'yield 1');
      host.position = host.rules.withoutStandingOrders(host.position);
      const seq = host.fight();
      host.end();
      return seq;
    },
    'is marked never to be opened': (host) =>
      host.write('standing', { seat: 'north' }, { parts: { line: { value: 'yield 1', opens: 'never' } } }),
  });
});

describe('with the position', () => {
  catches(() => new LedgerWriter(), {
    'give another position': tampering((_, position) => Object.assign(position.companies, { north: 50 })),
    'it says round 7': tampering((fields) => Object.assign(fields, { round: 7 })),
    'it uses entry 2, which is no standing order': tampering((fields) => Object.assign(fields, { standing: [2] })),
    'it says that it voids [], and it voids [1]': (host) => {
      host.fight();
      return host.rollBack(4, host.position, []);
    },
    'by the rules the game was not over': (host) => host.end({ how: 'rules', winners: ['north'] }),
    'it names [north] as winners, and the rules name []': (host) => {
      for (let round = 1; round <= 3; round += 1) host.resolve();
      return host.end({ winners: ['north'] });
    },
  });
  catches(() => new LedgerWriter(openFord, { providence: true }), {
    'no rollback and no edit': (host) => host.edit({ round: 2 }),
  });
});

describe('with free rolls', () => {
  catches(() => new LedgerWriter(), {
    'it throws 4d6+1, and the request was for 3d6+1': (host) => host.roll({ count: 4 }),
    'its total is not the sum': (host) => host.roll({ total: 99 }),
    'does not follow from its secret and request': (host) => host.roll({ request: 'roll 3d6+1 for "another fate"' }),
    'its secret is not the one that was committed': (host) => host.roll({ secret: sha256('x') }),
    'free roll 1 was committed and never thrown': (host) => host.commitRoll(2),
    'it commits to free roll 3, and the next is 2': (host) => {
      host.roll();
      return rewrite(host, { k: 3 });
    },
  });
});

describe('with secrets, until the game ends', () => {
  catches(() => new LedgerWriter(secretiveFord), {
    'lack the salt that the game secret gives': (host) => {
      host.gameSecrets.push(sha256('for a better salt'));
      host.submit('north', 'pass');
      host.gameSecrets.pop();
      const seq = host.resolve();
      host.end();
      return seq;
    },
  });
  catches(() => new LedgerWriter(ford), {
    'the dice of gold//river show': (host) => {
      Object.assign(host, { entries: host.entries.slice(0, 2), position: undefined }).commit(0);
      const seq = host.resolve({ tamper: (_, __, [{ roll }]) => roll.faces.fill(turned(roll.faces[0], 2)) });
      host.end();
      return seq;
    },
  });
});

describe('with the beacon', () => {
  const locked = (cheat) => (host) => {
    host.lock(beacon.round);
    return cheat(host);
  };
  catches(() => new LedgerWriter(openFord, { beacon: true }), {
    'this turn has no lock or no beacon': locked((host) => host.resolve()),
    'it uses drand round 126, and the lock named 123': locked((host) => host.resolve({ beacon: laterBeacon })),
    'not what drand signed for round 123': locked((host) => host.resolve({ beacon: { ...laterBeacon, round: 123 } })),
    'round 123 was already out': (host) => Object.assign(host, { at: '2024-01-01T00:00:00Z' }).lock(beacon.round),
  });

  test.each([
    ['orders', (host) => host.submit('north', 'pass')],
    ['a standing order', (host) => host.stand('north', 'yield 1')],
    ['an edit', (host) => host.edit({ round: 2 })],
    ['a second lock', (host) => host.lock(laterBeacon.round)],
  ])('%s after the lock', async (_, cheat) => {
    const host = new LedgerWriter(openFord, { beacon: true });
    const seq = locked(cheat)(host);
    expect((await verifyRecord(host.record)).failure).toMatchObject({ seq, reason: 'it comes while turn 1 is locked' });
  });
});

describe('with the plans behind a question', () => {
  /** The Ford, as if its rounds 2 and 3 were questions. */
  function load(...given) {
    const rules = openFord.load(...given);
    const due = (position) =>
      rules.due(position).map((each) => ({ ...each, question: [2, 3].includes(position.round) }));
    return { ...rules, due, mayStopToAsk: () => true };
  }

  /** One round, whose position stays closed. `alsoOrders` keeps North's orders closed too. */
  function withheld(host, alsoOrders = true) {
    host.positionPart = (valueFor) => ({ ...LedgerWriter.prototype.positionPart.call(host, valueFor), opens: 'later' });
    host.submit('north', 'pass');
    host.submissions.north.isSecret = alsoOrders;
    const seq = host.resolve();
    delete host.positionPart;
    return seq;
  }

  catches(() => new LedgerWriter({ ...openFord, load }), {
    'no question is left open, and entry': (host) => {
      withheld(host);
      return host.resolve();
    },
    'it is in round 2, and turns of round 1 are withheld': (host) => {
      withheld(host);
      return withheld(host);
    },
    'it withholds its position, in a game with no secrets': (host) => {
      host.resolve();
      host.resolve();
      return withheld(host, false);
    },
    'end in another salt than the game secret gives': (host) => {
      const seq = host.fight();
      host.end();
      return seq;
    },
  });
});
