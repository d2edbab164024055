import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/base/phrase.ts';
import { seededChance } from '../../src/dice/chance.ts';
import { seededDice, sha256 } from '../../src/dice/protocol.ts';
import { shipped } from '../../src/files/package-root.ts';
import { adjudicate } from '../../src/harness/cases.ts';
import { botGame } from '../../src/harness/simulation.ts';
import { asLines, judgeLines, withStandingOrders } from '../../src/kit/submission/judge.ts';
import { loadRules, readCases } from '../../src/rule-sets/load.ts';
import { Voice } from '../../src/wording/voice.ts';

/** Words every phrase, name and force found anywhere in a value, in each language, and throws on any gap. */
export function wordEverything(rules, value, overrides = []) {
  const voices = LANGUAGES.map((language) => new Voice({ language, names: rules.names, overrides, strict: true }));
  const visit = (item) => {
    if (typeof item !== 'object' || item === null) return;
    const isWorded = 'code' in item || 'units' in item || ('kind' in item && 'id' in item);
    if (!isWorded) {
      Object.values(item).forEach(visit);
      return;
    }
    for (const voice of voices) {
      const text = voice.say(item);
      if (/undefined|\[object|NaN/.test(text)) throw new Error(`Badly worded: ${text}`);
    }
  };
  visit(value);
}

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Runs every case in `test/games/<id>/cases/`, and words all that each one brings about. */
export function describeCases(rulesId) {
  const folder = shipped('test', 'games', rulesId, 'cases');
  describe.each(readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.yaml')))('%s', (file) => {
    test.each(readCases(join(folder, file)).map((loaded) => [loaded.trial.name, loaded]))(
      '%s',
      (_, { rules, trial }) => {
        const ruling = adjudicate(rules, trial);
        expect(trial.expect).toBeDefined();
        expect(ruling.mismatches, JSON.stringify(ruling.refused)).toEqual([]);
        expect(rules.readPosition(throughJson(ruling.position))).toEqual(throughJson(ruling.position));
        wordEverything(rules, [
          ruling.refused,
          ruling.steps.map((step) => rules.account(step.before, step.resolution, rules.seats)),
        ]);
      },
    );
  });
}

/** Holds a rule set to the promises of `src/kit/contract.ts`, over the first rounds of a bots' game. */
export function describeContract(
  rulesId,
  { options = {}, rounds = 4, rules = loadRules(rulesId, options), templates = [] } = {},
) {
  const expectWorded = (value) => wordEverything(rules, value, templates);
  const steps = [...botGame(rules, 'contract', rounds)];
  const sample = steps.filter((_, index) => index % Math.ceil(steps.length / 11) === 0);
  const opening = rules.start(seededDice(sha256('opening')));

  describe(`${rulesId} keeps the contract`, () => {
    test('no bot order is refused, and a bot always says something', () => {
      expect(steps.flatMap((step) => step.refused)).toEqual([]);
      expect(steps.flatMap((step) => Object.values(step.submissions)).filter((orders) => orders.length === 0)).toEqual(
        [],
      );
    });

    test('a position survives JSON and its own schema', () => {
      for (const { resolution } of steps) {
        expect(rules.readPosition(throughJson(resolution.position))).toEqual(throughJson(resolution.position));
      }
    });

    test('the same text and dice give the same result, and change nothing that was given', () => {
      for (const step of sample) {
        const before = deepFreeze(rules.readPosition(throughJson(step.before)));
        const reread = Object.entries(step.submissions).map(([seat, orders]) => [
          seat,
          judgeLines(
            rules,
            before,
            seat,
            orders.map(({ number, text }) => ({ number, text })),
          ).turn,
        ]);
        const dice = seededDice(sha256(`dice contract ${steps.indexOf(step) + 1}`));
        expect(throughJson(rules.resolve(before, Object.fromEntries(reread), dice))).toEqual(
          throughJson(step.resolution),
        );
      }
    });

    test('all that a reader is shown has wording in each language', () => {
      expectWorded([rules.orderHelp(), rules.seats.map((seat) => rules.primer(seat)), rules.seating(99)]);
      expectWorded(rules.account(undefined, opening, []));
      for (const { before, submissions, resolution } of sample) {
        for (const [seat, orders] of Object.entries(submissions)) {
          const view = rules.view(resolution.position, [seat]);
          expectWorded([
            [rules.due(before), rules.calendar(before), rules.outcome(resolution.position)],
            [orders.map(({ order }) => rules.restate(order, before, seat)), rules.check(before, seat, orders)],
            [rules.forecast(before, seat, orders), rules.account(before, throughJson(resolution), [seat])],
            [rules.balanceSheet(view, seat), rules.standings(view), rules.mapState(view).legend],
          ]);
        }
      }
    });

    test('every seat, side, place and holder has a name', () => {
      expect(Object.keys(rules.names.seat)).toEqual(expect.arrayContaining([...rules.seats]));
      expect(Object.keys(rules.names.side ?? {})).toEqual(expect.arrayContaining(Object.keys(rules.sides)));
      expect(Object.keys(rules.names.place)).toEqual(
        expect.arrayContaining(rules.board.spaces.map((space) => space.id)),
      );
      expect(Object.keys(rules.names.holder)).toEqual(expect.arrayContaining([...rules.board.holders]));
    });

    test('money in and out adds up', () => {
      for (const { before, resolution } of steps) {
        for (const flow of Object.values(rules.account(before, resolution, rules.seats).money)) {
          expect(flow.items.reduce((sum, item) => sum + item.amount, flow.before)).toBeCloseTo(flow.after);
        }
      }
    });

    test('the sample orders are lawful in each language', () => {
      for (const position of [opening.position, ...sample.map((step) => step.before)]) {
        for (const { seat } of rules.due(position)) {
          for (const language of LANGUAGES) {
            const texts = rules.sampleOrders(rules.view(position, [seat]), seat, language);
            const judged = judgeLines(rules, position, seat, asLines(texts));
            expect([judged.refusals, judged.chat], texts.join('\n')).toEqual([[], []]);
            expect(judged.turn.length).toBeGreaterThan(0);
          }
        }
      }
    });

    test('standing orders can be taken out and given again, unseen by the public', () => {
      for (const { before } of sample) {
        let position = rules.withoutStandingOrders(before);
        expect(rules.view(position, [])).toEqual(rules.view(before, []));
        for (const seat of rules.seats)
          position = withStandingOrders(rules, position, seat, rules.standingOrders(before, seat));
        expect(throughJson(position)).toEqual(throughJson(before));
      }
    });

    test('silence always moves the game on', () => {
      for (const { before } of sample) {
        const silence = Object.fromEntries(rules.due(before).map(({ seat }) => [seat, []]));
        expect(rules.resolve(before, silence, seededDice(sha256('silence'))).position).not.toEqual(before);
      }
    });

    test('greetings and signatures are passed over', () => {
      const chat = [
        'Hi all,',
        'Here are my orders:',
        'Thanks!',
        'Best regards,',
        'Sent from my iPhone',
        'Good luck, everyone',
      ];
      const foreign = [
        'Привет!',
        'С уважением, Иван',
        'Отправлено из Почты Mail.ru',
        '안녕하세요.',
        '감사합니다.',
        '# move 3 inf',
      ];
      const judged = judgeLines(rules, opening.position, rules.seats[0], asLines([...chat, ...foreign]));
      expect(judged.chat.map((line) => line.text)).toEqual([...chat, ...foreign]);
    });

    test('no jumble of order words throws, and what is accepted resolves', () => {
      const { before, submissions } = steps.at(-1);
      const [seat] = Object.keys(submissions);
      const lines = steps.flatMap((step) => Object.values(step.submissions).flat()).map((order) => order.text);
      const own = rules.bot(rules.view(before, [seat]), seat, seededChance('jumble'));
      const word = fc.oneof(fc.constantFrom(...new Set(lines.join(' ').split(' '))), fc.string({ unit: 'grapheme' }));
      const spliced = fc
        .tuple(fc.constantFrom(...lines, ...own), fc.nat(12), fc.nat(2), fc.array(word, { maxLength: 2 }))
        .map(([line, at, cut, added]) =>
          line
            .split(' ')
            .toSpliced(at, cut, ...added)
            .join(' '),
        );
      const property = fc.property(fc.array(fc.oneof(spliced, fc.constantFrom(...own)), { maxLength: 4 }), (texts) => {
        const judged = judgeLines(rules, before, seat, asLines(texts));
        if (judged.refusals.length > 0) return;
        const all = { ...submissions, [seat]: judged.turn };
        const { position } = rules.resolve(judged.position, all, seededDice(sha256('jumble')));
        expect(rules.readPosition(throughJson(position))).toEqual(throughJson(position));
      });
      fc.assert(property, { seed: 1914, numRuns: 200 });
    });
  });
}
