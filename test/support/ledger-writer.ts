import { isSaltLine } from '../../src/base/lines.ts';
import {
  commitmentTo,
  concealingSaltLine,
  digestOf,
  freeRollSecret,
  freeRollSeed,
  hiddenKey,
  resolutionSecret,
  seededDice,
  seedOf,
  sha256,
} from '../../src/dice/protocol.ts';
import { shipped } from '../../src/files/package-root.ts';
import { asLines, judgeLines, withStandingOrders } from '../../src/kit/submission/judge.ts';
import { chainEntry, GENESIS, hashJson } from '../../src/ledger/chain.ts';
import { publicRecord } from '../../src/ledger/record.ts';
import { carriedPosition, standingOrdersIn, withAllStandingOrders } from '../../src/ledger/revisions.ts';
import { importRuleSet } from '../../src/rule-sets/host.ts';

/** The released example, whose positions keep the form that these tests write. */
export const FORD_MODULE = shipped('test', 'fixtures', '0.1.0', 'ford.mjs');
export const ford = await importRuleSet(FORD_MODULE);

const name = (en, ru, ko) => ({ en, ru, ko });
export const fordScenario = {
  river: {
    companies: 12,
    armies: { north: name('North', 'Север', '북군'), south: name('South', 'Юг', '남군') },
    crossings: {
      bridge: { name: name('Stonebridge', 'Стоунбридж', '돌다리'), lonlat: [19.2, 45.4] },
      ford: { name: name('Reedford', 'Ридфорд', '갈대여울'), lonlat: [20.4, 44.9] },
    },
  },
};

const variant = (id, changes) => ({ ...ford, id, load: (...given) => ({ ...ford.load(...given), ...changes }) });
/** The Ford with nothing hidden, so that it can be replayed before it ends. */
export const openFord = variant('open-ford', { hiddenDice: [], hasSecrets: false });
export const secretiveFord = variant('secretive-ford', { keepsSecret: () => true });

/** A later revision, in which each army loses one more company every round from `fromRound`. */
export function withAttrition(ruleSet, { revision = ruleSet.revision + 1, fromRound = 1 } = {}) {
  function load(...given) {
    const rules = ruleSet.load(...given);
    function resolve(before, ...rest) {
      const resolution = rules.resolve(before, ...rest);
      if (before.round >= fromRound) for (const seat of rules.seats) resolution.position.companies[seat] -= 1;
      return resolution;
    }
    return { ...rules, resolve };
  }
  return { ...ruleSet, revision, load };
}

/** Before the first of the test beacons is due. */
const NOW = '2023-08-23T15:10:00.000Z';

/** A host who writes a ledger of The Ford by hand, and so can write what the referee never would. */
export class LedgerWriter {
  entries = [];
  gameSecrets = [sha256('the game secret')];
  submissions = {};
  at = NOW;

  constructor(ruleSet = openFord, created = {}) {
    this.ruleSet = ruleSet;
    this.rules = ruleSet.load(fordScenario, {});
    this.write('created', {
      game: 'river',
      rules: ruleSet.id,
      revision: ruleSet.revision,
      options: {},
      scenario: hashJson(fordScenario),
      gameSecretHash: commitmentTo(this.gameSecret),
      beacon: false,
      providence: false,
      ...created,
    });
    const address = { value: 'north@example.org', opens: 'never' };
    this.write('seating', { event: 'seated', seats: ['north'], moderator: false }, { parts: { address } });
    this.commit(0);
    this.resolve();
    this.commitRoll(1);
  }

  get gameSecret() {
    return this.gameSecrets.at(-1);
  }

  get record() {
    return JSON.parse(JSON.stringify(publicRecord(this.entries, fordScenario)));
  }

  write(type, fields, rest = {}) {
    this.entries.push(chainEntry(this.entries.at(-1) ?? { seq: 0, hash: GENESIS }, this.at, { type, fields, ...rest }));
    return this.entries.length;
  }

  commit(n, secret = resolutionSecret(this.gameSecret, n)) {
    Object.assign(this, { n, secret, submissions: {} });
    return this.write('commitment', { n, commitment: commitmentTo(secret) });
  }

  submit(seat, ...lines) {
    const isSecret = this.rules.keepsSecret();
    if (isSecret) lines.push(concealingSaltLine(this.gameSecret, this.n, seat));
    const parts = { lines: { value: lines, opens: 'later' } };
    const seq = this.write('submission', { n: this.n, seat, by: 'player' }, { parts });
    this.submissions[seat] = { seq, lines, isSecret };
    return seq;
  }

  stand(seat, line) {
    this.position = withStandingOrders(this.rules, this.position, seat, [line]);
    return this.write('standing', { seat }, { parts: { line: { value: line, opens: 'later' } } });
  }

  get digests() {
    const due = this.n === 0 ? [] : this.rules.seats;
    return Object.fromEntries(due.map((seat) => [seat, digestOf(this.submissions[seat]?.lines ?? [])]));
  }

  lock(round) {
    return this.write('lock', { n: this.n, orders: this.digests, round });
  }

  /** `tamper` may change the entry's fields and the position before they are sealed. */
  resolve({ standing = [], beacon = null, tamper = () => {} } = {}) {
    const { rules, n, secret, digests } = this;
    const seed = seedOf({ secret, game: 'river', n, beacon: beacon?.randomness ?? '', digests });
    const dice = seededDice(seed, { kinds: rules.hiddenDice, key: hiddenKey(this.gameSecret, seed) });
    const round = this.position?.round ?? 1;
    this.position = (n === 0 ? rules.start(dice) : rules.resolve(this.position, this.orders(), dice)).position;
    const submitted = Object.entries(this.submissions);
    const submissions = Object.fromEntries(submitted.map(([seat, { seq }]) => [seat, seq]));
    const all = dice.rolls.map((roll, index) => ({ index, roll }));
    const hidden = all.filter(({ roll }) => rules.hiddenDice.includes(roll.kind));
    const rolls = dice.rolls.filter((roll) => !rules.hiddenDice.includes(roll.kind));
    const { revision } = this.ruleSet;
    const fields = { n, revision, round, secret, orders: digests, submissions, standing, beacon, seed, rolls };
    tamper(fields, this.position, hidden);

    const parts = { position: this.positionPart(hashJson) };
    if (hidden.length > 0) parts.hiddenRolls = { value: hidden, opens: 'later' };
    const opens = [
      ...submitted.filter(([, { isSecret }]) => !isSecret).map(([, { seq }]) => ({ seq, part: 'lines' })),
      ...standing.map((seq) => ({ seq, part: 'line' })),
    ];
    const seq = this.write('resolution', { ...fields, view: this.viewHash() }, { parts, opens });
    this.commit(n + 1);
    return seq;
  }

  /** Both armies meet at the ford. */
  fight(options) {
    this.submit('north', 'send 3 to Reedford', 'salt pepper');
    this.submit('south', 'send 2 to Reedford');
    return this.resolve(options);
  }

  edit(changes) {
    Object.assign(this, { position: { ...this.position, ...changes }, submissions: {} });
    const parts = { position: this.positionPart((position) => position) };
    return this.write('edit', { reason: 'a slip', view: this.viewHash() }, { parts });
  }

  rollBack(to, position, voided) {
    this.position = { ...position, yields: this.position.yields };
    return this.write('rollback', { reason: 'a wrong ruling', to, voided });
  }

  /** Goes on under other rules. `position` is what the entry carries. */
  revise(ruleSet, { position = this.rules.withoutStandingOrders(this.position), standing, ...fields } = {}) {
    const rules = ruleSet.load(fordScenario, {});
    const orders = standing ?? standingOrdersIn(this.rules, this.position);
    Object.assign(this, { ruleSet, rules });
    this.position = withAllStandingOrders(rules, carriedPosition(rules, position, this.entries), orders);
    const parts = { position: this.positionPart(() => position) };
    if (Object.keys(orders).length > 0) parts.standing = { value: orders, opens: 'later' };
    return this.write(
      'revision',
      { revision: ruleSet.revision, rewritten: false, unlocks: false, ...fields },
      { parts },
    );
  }

  agree(seat, how, ...winners) {
    return this.write('table', { act: `agrees-to-${how}`, seats: [seat], details: { winners: winners.join(' ') } });
  }

  rekey() {
    this.gameSecrets.push(sha256(this.gameSecret));
    this.write('rekey', { gameSecretHash: commitmentTo(this.gameSecret) });
    this.commitRoll(this.k + 1);
  }

  commitRoll(k) {
    this.k = k;
    return this.write('roll-commitment', { k, commitment: commitmentTo(freeRollSecret(this.gameSecret, k)) });
  }

  roll({ label = 'the envoy', count = 3, ...changes } = {}) {
    const { k } = this;
    const request = `roll 3d6+1 for "${label}"`;
    const secret = freeRollSecret(this.gameSecret, k);
    const seed = freeRollSeed(secret, 'river', k, request);
    const dice = seededDice(seed);
    const total = dice.roll({ kind: 'free', by: 'north', sides: 6, count }).reduce((sum, face) => sum + face, 1);
    const fields = { k, request, label, secret, seed, roll: dice.rolls[0], modifier: 1, total, ...changes };
    const seq = this.write('roll', fields);
    this.commitRoll(k + 1);
    return seq;
  }

  end(changes) {
    const outcome = this.rules.outcome(this.position);
    const how = changes?.how ?? (outcome ? 'rules' : 'moderator');
    if (how === 'moderator' && !changes?.how)
      this.write('moderation', { act: 'end', reason: 'time', details: { winners: '' } });
    return this.write('ended', {
      how,
      winners: outcome?.winners ?? [],
      gameSecrets: [...this.gameSecrets],
      ...changes,
    });
  }

  orders() {
    const texts = (seat) => (this.submissions[seat]?.lines ?? []).filter((line) => !isSaltLine(line));
    const turn = (seat) => judgeLines(this.rules, this.position, seat, asLines(texts(seat))).turn;
    return Object.fromEntries(this.rules.seats.map((seat) => [seat, turn(seat)]));
  }

  positionPart(valueFor) {
    const value = valueFor(this.rules.withoutStandingOrders(this.position));
    return { value, opens: this.rules.hasSecrets ? 'later' : 'now' };
  }

  viewHash() {
    return hashJson(this.rules.view(this.position, []));
  }
}

/** A game with a little of everything: a standing order, a free roll, a rollback and an edit. */
export function eventfulGame(ruleSet, label) {
  const host = new LedgerWriter(ruleSet);
  host.stand('north', 'yield 9');
  const first = host.fight();
  const { position } = host;
  host.roll({ label });
  host.fight();
  host.rollBack(first, position, [2]);
  host.commit(4);
  host.submit('north', 'pass');
  host.edit({ companies: { north: 20, south: 20 } });
  const used = host.stand('south', 'yield 1');
  host.submit('north', 'send 6 to Reedford', 'send 7 to Stonebridge');
  host.submit('south', 'send 2 to Reedford', 'send 8 to Stonebridge');
  host.resolve({ standing: [used] });
  host.submit('north', 'send 1 to Reedford');
  host.resolve();
  return host;
}
