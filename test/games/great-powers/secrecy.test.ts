import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/chance.ts';
import { scriptedDice } from '../../../src/dice/scripted.ts';
import { botGame } from '../../../src/harness/simulation.ts';
import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { anyOrders } from './any-orders.ts';
import { positionWith, rules, submissionsOf } from './support.ts';

/** All that the other families get from a resolution. */
function seenByOthers(position, submissions, family) {
  const resolution = rules.resolve(position, submissions, scriptedDice([{ always: 1 }]));
  const others = rules.seats.filter((seat) => seat !== family);
  const view = rules.view(resolution.position, others);
  return [
    view,
    rules.mapState(view),
    rules.account(position, resolution, others),
    rules.account(position, resolution, []),
  ];
}

const seen = (position, texts) => seenByOthers(position, submissionsOf(position, texts), 'fabii');

describe('what the rules leave secret (T1)', () => {
  const actions = positionWith({ stage: 'actions' });

  test.each([
    ['the rest of a route after a defeat', {}, 'move rome-1 to Apulia', 'move rome-1 via Apulia to Bruttium'],
    ['a move that allies blocked', {}, 'pass', 'move rome-1 to Samnium'],
    ['where a route was cut short', {}, 'move rome-1 to Latium', 'move rome-1 via Latium to Samnium'],
    ['a building that lapsed', { cornelii: 'build road in Umbria' }, 'pass', 'build road in Umbria'],
    ['orders for a disbanded army', {}, 'disband rome-1', 'disband rome-1\nmove rome-1 to Latium'],
  ])('%s', (_, others, one, another) => {
    expect(seen(actions, { ...others, fabii: another })).toEqual(seen(actions, { ...others, fabii: one }));
    expect(rules.keepsSecret(actions, 'fabii', [])).toBe(true);
  });

  test('a losing bid is opened with the rest', () => {
    const council = positionWith({ stage: 'council' });
    const others = { cornelii: 'bid 5, 5', valerii: 'bid 5, 5', lagids: 'bid 5, 5', barcids: 'bid 5, 5' };
    expect(seen(council, { ...others, fabii: 'bid 2' })).not.toEqual(seen(council, { ...others, fabii: 'bid 3' }));
    expect(rules.keepsSecret(council, 'fabii', [])).toBe(false);
  });

  const steps = [...botGame(rules, 'secrets', 4)];

  /** Each submission that says less: by one line, or by the last step of one route. */
  function lesser(lines) {
    return lines.flatMap((text, index) => {
      const shortened = text.replace(/(?<=->.*) -> \S+$/, '');
      const without = text === 'pass' ? [] : [lines.toSpliced(index, 1)];
      return shortened === text ? without : [...without, lines.with(index, shortened)];
    });
  }

  test('whatever part of any actions changed nothing', () => {
    const anyActions = fc
      .tuple(
        fc.constantFrom(...steps.filter(({ before }) => before.stage === 'actions')),
        fc.constantFrom(...rules.seats),
      )
      .chain(([step, family]) => fc.tuple(fc.constant(step), fc.constant(family), anyOrders(step.before, family)));
    let idleParts = 0;
    const property = fc.property(anyActions, ([{ before, submissions }, family, lines]) => {
      const withOwn = (texts) => ({ ...submissions, [family]: judgeLines(rules, before, family, asLines(texts)).turn });
      const isLawful = (texts) => judgeLines(rules, before, family, asLines(texts)).refusals.length === 0;
      const facts = (texts) => {
        const { position, events } = rules.resolve(before, withOwn(texts), scriptedDice([{ always: 1 }]));
        return [position, events.filter(({ kind }) => ['lost', 'battle', 'sea-battle'].includes(kind))];
      };
      for (const less of lesser(lines).filter(isLawful)) {
        if (!isDeepStrictEqual(facts(less), facts(lines))) continue;
        idleParts += 1;
        expect(seenByOthers(before, withOwn(less), family)).toEqual(seenByOthers(before, withOwn(lines), family));
      }
    });
    fc.assert(property, { seed: 280, numRuns: 60 });
    expect(idleParts).toBeGreaterThan(10);
  });

  test("others learn nothing of a family's comments or line numbers", () => {
    const property = fc.property(
      fc.constantFrom(...steps),
      fc.constantFrom(...rules.seats),
      fc.nat(),
      ({ before, submissions }, family, seed) => {
        const lines = rules.bot(rules.view(before, [family]), family, seededChance(String(seed)));
        const plain = submissionsOf(before, { [family]: lines.join('\n') })[family];
        const annotated = submissionsOf(before, { [family]: `pass\n${lines.join(' # a plot\n\n')}` })[family];
        expect(seenByOthers(before, { ...submissions, [family]: annotated }, family)).toEqual(
          seenByOthers(before, { ...submissions, [family]: plain }, family),
        );
      },
    );
    fc.assert(property, { seed: 280, numRuns: 20 });
  });
});
