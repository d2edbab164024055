import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { seededChance } from '../../../src/dice/chance.ts';
import { Dice } from '../../../src/dice/dice.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { fillIn } from '../../support/offers.ts';
import { ID, judge, onTurnThree, play } from './helpers.ts';

const asking = loadRules(ID, { ask: true, deck: 'optional' });
const silent = loadRules(ID, { deck: 'optional' });
const worded = (value, language = 'en') => new Voice({ language, names: asking.names, strict: true }).say(value);
const FACES = [1, 2, 3, 4, 5, 6];
const at = (patch) => asking.readPosition({ base: 'empty', turn: 17, at_war: ['tu'], ...patch });
const allOnes = () => new Dice(() => 1);

const WEST = {
  sedan: { units: ['ge2'], control: 'cp' },
  brussels: { units: ['ge1'], control: 'cp' },
  cambrai: { units: ['br1', 'frc'], trench: { ap: 1 } },
};
const EAST = { tannenberg: { units: ['ge8'] }, thorn: { units: ['gec'] }, plock: { units: ['ru2', 'ruc'] } };
const DUG_IN = {
  amiens: { units: ['br1', 'br2'] },
  cambrai: { units: ['ge1'], control: 'cp', trench: { cp: 1 } },
  sedan: { control: 'cp' },
};

describe('the question about combat cards (B5, B6)', () => {
  const attacked = (ap) =>
    play(at({ ap, spaces: WEST }), 'cp', 'play none\nattack cambrai from sedan', allOnes(), asking);
  const seenByEnemy = (resolution) => [resolution.events, asking.view(resolution.position, ['cp'])];
  const alliedCards = Object.keys(asking.names.card).filter((id) => id.startsWith('ap') && id !== 'ap06');

  test.each([
    ['comes while Withdrawal is unseen', { commitment: 'limited' }, true],
    ['comes while Backs to the Wall is', { commitment: 'total', out: ['ap06'] }, true],
    ['is skipped once no card could fit', { commitment: 'limited', out: ['ap06'] }, false],
  ])('%s, whichever card is in the hand', (_, camp, isAsked) => {
    const [first, ...others] = alliedCards.map((card) => attacked({ ...camp, hand: [card] }));
    expect(first.position.action?.question.kind === 'cards').toBe(isAsked);
    for (const other of others) expect(seenByEnemy(other)).toEqual(seenByEnemy(first));
  });

  test('lists only the cards that fit, with what they do', () => {
    const { position } = attacked({ hand: ['ap04', 'ap06', 'ap18', 'ap39', 'ap63'] });
    const question = worded(asking.due(position)[0].task);
    expect(question.match(/ap\d\d/g)).toEqual(['ap06', 'ap63']);
    expect(question).toContain('Backs to the Wall: the defenders need not retreat');
  });

  test.each(LANGUAGES)('shows later choices that are accepted as they stand, in %s (Q9)', (language) => {
    const { position } = attacked({ hand: ['ap01'] });
    const { examples } = asking.due(position)[0].task.values;
    const lines = examples.map((example) => /["«](.+?)["»]/.exec(worded(example, language))[1]);
    const { turn, standing, refusals } = judge(position, 'ap', ['pass', ...lines].join('\n'), asking);
    expect([turn.map(({ order }) => order.verb), standing, refusals]).toEqual([
      ['pass', 'losses', 'retreat', 'hold'],
      [],
      [],
    ]);
  });
});

test("a defender's choices ahead are hidden from the attacker who is asked next (Q9)", () => {
  const start = at({ cp: { hand: ['cp12'] }, ap: { hand: ['ap01'] }, spaces: WEST });
  const asked = play(start, 'cp', 'play cp12 ops\nattack cambrai from sedan, brussels', [], asking).position;
  const text = 'pass\nlosses frc\nretreat to calais';
  const answered = play(asked, 'ap', text, allOnes(), asking);
  const seenBy = (seat) =>
    JSON.stringify([asking.view(answered.position, seat).position.action, asking.account(asked, answered, seat)]);
  expect(asking.due(answered.position).map(({ seat }) => seat)).toEqual(['cp']);
  expect(seenBy(['ap'])).toContain('calais');
  expect(seenBy(['cp']) + seenBy([])).not.toContain('calais');
  const orders = judge(asked, 'ap', text, asking).turn.map(({ order }) => order);
  expect(asking.keepsSecret(asked, 'ap', orders)).toBe(true);
});

describe('the forecast knows what a card does', () => {
  const OF_1918 = { events: { cp54: 12 }, spaces: WEST };
  test.each([
    ['cp02', 'flank plock from tannenberg, thorn', { spaces: EAST }],
    ['cp44', 'attack plock from tannenberg, thorn', { spaces: EAST }],
    ['cp44', 'flank plock from tannenberg, thorn', { spaces: EAST }],
    ['cp49', 'flank cambrai from sedan, brussels', OF_1918],
    ['ap48', 'attack cambrai from amiens', { active: 'ap', events: { ap28: 12 }, spaces: DUG_IN }],
    ['ap18', 'attack cambrai from amiens', { active: 'ap', events: { cp61: 17 }, spaces: DUG_IN }],
    ['cp15', 'attack cambrai from sedan', { ap: { face_up: ['ap63'] }, spaces: WEST }],
  ])('%s under "%s", over every throw', (card, attack, patch) => {
    const seat = card.slice(0, 2);
    const target = attack.split(' ')[1];
    const forOps = seat === 'cp' ? 'cp12' : 'ap01';
    const position = at({ ...patch, [seat]: { hand: [forOps, card] } });
    const { turn } = judge(position, seat, `play ${forOps} ops\n${attack}\nuse ${card}`, silent);
    const [{ odds, notes }] = silent.forecast(position, seat, turn);
    expect(worded(notes)).toContain(`Counted: ${card}`);

    const flankFaces = attack.startsWith('flank') ? FACES : [1];
    const throws = flankFaces.flatMap((flank) => FACES.flatMap((cp) => FACES.map((ap) => ({ flank, cp, ap }))));
    const results = throws.map((faces) => {
      const dice = new Dice(({ kind, by }) => faces[kind === 'flank' ? kind : by]);
      return silent.resolve(position, { [seat]: turn }, dice);
    });
    const mean = (count) => results.reduce((sum, result) => sum + count(result), 0) / results.length;
    const stepsLost = ({ events }) => events.filter((event) => event.cause === 'fire' && event.side === seat).length;
    expect(odds.win + odds.mutual).toBeCloseTo(
      mean((result) => Number(!result.position.spaces[target].units)),
      10,
    );
    expect(odds.attackerLosses).toBeCloseTo(mean(stepsLost), 10);
  });
});

describe('odds take a card as a condition', () => {
  const odds = (conditions, attack = 'ge1', defend = 'fr5') => silent.odds({ attack, defend, conditions });

  test.each([
    ['trench 2, cp49', 'drm +1'],
    ['trench 1, cp44', 'first'],
    ['cp44, flank', 'flank'],
    ['cp02, flank', 'first'],
    ['ap06', 'withdraw'],
    ['cp15, ap07', 'drm +1, defender drm +2'],
  ])('"%s" is "%s"', (cards, effects) => expect(odds(cards).value).toEqual(odds(effects).value));

  test("for the defenders' own trench, and for no combat at all", () => {
    expect(odds('cp60', 'br1', 'tuc').value).toEqual(odds('trench 1', 'br1', 'tuc').value);
    expect(odds('cp64', 'br1', 'ge1').value).toMatchObject({ hold: 1, win: 0, defenderLosses: 0 });
  });

  test('but not one that its side could not use', () => {
    expect(worded(odds('cp18').error)).toContain('It serves only a defender');
    expect(worded(odds('cp12').error)).toContain('not a combat card');
  });
});

describe('the board page', () => {
  function offered(position, seat, text, place) {
    const draft = judge(position, seat, text, asking).turn;
    const due = asking.due(position).find((each) => each.seat === seat);
    const offers = asking.offers(asking.view(position, [seat]), { seat, due, draft, language: 'ru' });
    return place ? offers.at(place) : offers.listed();
  }
  const cardsOffered = (offers) => offers.find(({ verb }) => verb === 'use').parts[1].choices.map(({ text }) => text);
  const of1918 = at({
    events: { cp54: 12 },
    cp: { hand: ['cp02', 'cp12', 'cp15', 'cp18', 'cp43', 'cp50'] },
    spaces: WEST,
  });

  test('offers the cards that fit the attack above, and no others', () => {
    expect(cardsOffered(offered(of1918, 'cp', 'play cp12 ops\nattack cambrai from sedan'))).toEqual(['cp15', 'cp50']);
  });

  test("offers an event's own benefit", () => {
    const spaces = { dubno: { units: ['ru3'] }, tarnopol: { units: ['ah3'] } };
    const position = at({ active: 'ap', ap: { hand: ['ap46'] }, spaces });
    expect(cardsOffered(offered(position, 'ap', 'play ap46 event\nattack tarnopol from dubno'))).toEqual(['ap46']);
  });

  test('offers a flank against a trench together with the card that allows it (B2)', () => {
    const { parts } = offered(of1918, 'cp', 'play cp12 ops', 'cambrai').find(({ verb }) => verb === 'flank');
    const { turn, refusals } = judge(of1918, 'cp', `play cp12 ops\n${fillIn(parts, seededChance('flank'))}`, asking);
    expect(refusals).toEqual([]);
    expect(turn.slice(1).map(({ order }) => order)).toMatchObject([{ verb: 'flank' }, { cards: ['cp50'] }]);
  });

  test('offers an evasion, and then its way and the later choices', () => {
    const start = at({ events: { ap27: 17 }, spaces: EAST });
    const { position } = play(start, 'cp', 'play none\nattack plock from tannenberg', [], asking);
    const verbs = (text) => offered(position, 'ap', text).map(({ verb }) => verb);
    expect(verbs('')).toEqual(['pass', 'evade', 'evade']);
    expect(verbs('evade')).toEqual(['use', 'losses', 'retreat']);
    const { parts } = offered(position, 'ap', 'evade').find(({ verb }) => verb === 'retreat');
    expect(judge(position, 'ap', `evade\n${fillIn(parts, seededChance('way'))}`, asking).refusals).toEqual([]);
  });
});

test.each([
  ['use cp51', ['Z51']],
  ['use cp51\nadvance', []],
  ['use cp50\nattack calais from ostend\nuse cp50', ['C10']],
])('check warns of a card that would be wasted: "%s"', (under, expected) => {
  const spaces = {
    ...WEST,
    brussels: { control: 'cp' },
    ostend: { units: ['ge1'], control: 'cp' },
    calais: { units: ['frc'] },
  };
  const position = at({ events: { cp54: 12 }, cp: { hand: ['cp12', 'cp50', 'cp51'] }, spaces });
  const { refusals, warnings } = judge(position, 'cp', `play cp12 ops\nattack cambrai from sedan\n${under}`, silent);
  expect(refusals).toEqual([]);
  expect(warnings.filter(({ line }) => line).flatMap(({ rules }) => rules)).toEqual(expected);
});

describe("an attacker's choice of the army that pays (Q2)", () => {
  /** The attackers must pay one army's step. */
  function questionAfter(spaces, attack) {
    const position = onTurnThree({
      cp: { hand: ['cp12'] },
      spaces: { sedan: { units: ['fr5'] }, ...spaces },
    });
    const dice = [
      { kind: 'fire', by: 'cp', faces: [1] },
      { kind: 'fire', by: 'ap', faces: [5] },
    ];
    const { events } = play(position, 'cp', `play cp12 ops\n${attack}`, dice, asking);
    return events.find(({ kind }) => kind === 'asked')?.question;
  }

  test('is a question, however like they are', () => {
    expect(questionAfter({ koblenz: { units: ['ge2', 'ge3'] } }, 'attack sedan from koblenz')).toBe('losses');
  });
});
