/** Fills a rule set's offers in at random, as a player who only taps would. */

import { describe, expect, test } from 'vitest';
import { groupBy, rankedBy } from '../../src/base/collections.ts';
import { LANGUAGES } from '../../src/base/phrase.ts';
import { seededChance } from '../../src/dice/chance.ts';
import { botGame } from '../../src/harness/simulation.ts';
import { asLines, judgeLines } from '../../src/kit/submission/judge.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { wordEverything } from './rule-sets.ts';

const anyOf = (items, chance) => items[Math.floor(chance() * items.length)];
const kindOfOffer = ({ title }) =>
  JSON.stringify(title)
    .match(/"code":"[^"]+"/g)
    ?.join();

/** One line of an offer. It picks one thing in each blank, since that is what every choice must allow. */
export function fillIn(parts, chance, picked = undefined) {
  const [part, ...rest] = parts;
  if (part === undefined) return '';
  const on = (text, next = [], unit = picked) => `${text} ${fillIn([...next, ...rest], chance, unit)}`.trim();
  if (typeof part === 'string') return on(part);
  if (part.pick === 'number') return on(anyOf([part.least, part.most], chance));
  if (part.pick === 'one') {
    const { text, next } = anyOf(
      part.choices.filter((choice) => choice.for?.includes(picked) ?? true),
      chance,
    );
    return on(text, next);
  }
  const { text } = anyOf(part.choices ?? part.items, chance);
  return on(part.pick === 'counts' ? `1 ${text}` : text, [], text);
}

/**
 * `unoffered` are the verbs that no tap leads to. `lawfulShare` is the share of lines that must pass the check at once.
 * `rare` are more positions, each with its seat and any `draft` of lines, for the verbs that bots seldom come to.
 */
export function describeOffers(
  rulesId,
  { options = {}, rounds = 3, steps = 24, ofEachKind = 1, unoffered = [], lawfulShare = 0.97, rare = [] } = {},
) {
  const rules = loadRules(rulesId, options);

  function walk(position, seat, language, chance, tally, begun = []) {
    const view = rules.view(position, [seat]);
    const due = rules.due(position).find((each) => each.seat === seat);
    const texts = [...begun];
    for (let taps = 0; taps < 4; taps += 1) {
      const { turn: draft } = judgeLines(rules, position, seat, asLines(texts));
      const offers = rules.offers(view, { seat, due, draft, language });
      const all = [...offers.listed(), ...rules.board.spaces.flatMap(({ id }) => offers.at(id))];
      const lawful = [...groupBy(all, kindOfOffer)].flatMap(([kind, alike]) => {
        const offer = anyOf(alike, chance);
        wordEverything(rules, offer);
        return tryLine(position, seat, texts, fillIn(offer.parts, chance), tally).map((line) => ({
          ...line,
          ...offer,
          kind,
        }));
      });
      // What opens other lines comes first, and then what has been taken least, so that no verb is left to luck.
      const worth = ({ opens, kind }) => (opens && taps < 2 ? 1000 : 0) - (tally.taken[kind] ?? 0);
      const [next] = rankedBy(
        lawful.filter(({ verb }) => verb !== 'pass'),
        worth,
      );
      if (!next) return;
      tally.taken[next.kind] = (tally.taken[next.kind] ?? 0) + 1;
      texts.push(next.text);
    }
  }

  function tryLine(position, seat, texts, text, tally) {
    const judged = judgeLines(rules, position, seat, asLines([...texts, text]));
    const own = [...judged.turn, ...judged.standing].filter(({ number }) => number === texts.length + 1);
    const faults = judged.refusals.filter(({ line }) => line !== undefined);
    tally.lines += 1;
    if (own.length === 0) tally.unread.push(text);
    else if (faults.length > 0) tally.refused.push(`${[...texts, text].join(' / ')}: ${faults[0].reason.code}`);
    else {
      tally.verbs.add(own[0].order.verb);
      const ways = rules.arrows(rules.view(position, [seat]), seat, own[0].order);
      tally.offBoard.push(...ways.flat().filter((id) => !rules.names.place[id]));
      return [{ text, verb: own[0].order.verb }];
    }
    return [];
  }

  describe(`${rulesId} offers its orders`, () => {
    test('each offer writes a line that is read and lawful, in each language, and every verb has one', () => {
      const game = [...botGame(rules, 'offers', rounds)];
      const kindOf = ({ before }) => rules.due(before)[0].task.code;
      const isEarlyOfKind = (step, index) =>
        game.slice(0, index).filter((each) => kindOf(each) === kindOf(step)).length < ofEachKind;
      const sample = game.filter(
        (step, index) => isEarlyOfKind(step, index) || index % Math.ceil(game.length / steps) === 0,
      );
      const tally = { lines: 0, unread: [], refused: [], offBoard: [], verbs: new Set(), taken: {} };
      const chance = seededChance(`offers ${rulesId}`);
      for (const [index, { before }] of sample.entries()) {
        const seats = [anyOf(rules.due(before), chance).seat, ...(index % 6 === 0 ? [anyOf(rules.seats, chance)] : [])];
        for (const seat of seats) walk(before, seat, LANGUAGES[index % LANGUAGES.length], chance, tally);
      }
      for (const { position, seat, draft } of rare)
        walk(rules.readPosition(position), seat, 'en', chance, tally, draft);
      expect([tally.unread, tally.offBoard]).toEqual([[], []]);
      expect(1 - tally.refused.length / tally.lines, tally.refused.join('\n')).toBeGreaterThanOrEqual(lawfulShare);
      expect(rules.verbs.filter((verb) => !tally.verbs.has(verb)).sort()).toEqual(unoffered.toSorted());
    }, 60_000);
  });
}
