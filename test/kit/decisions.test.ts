/** A game in which both seats throw a die, may throw it again, and score what lies. */

import { expect, test } from 'vitest';
import { adjudicate, caseSchema } from '../../src/harness/cases.ts';
import { Agenda, byKey, defineGame, pass, phrase, turnOf, Verbs, z } from '../../src/kit/index.ts';

const seats = ['east', 'west'];
const name = (en) => ({ en, ru: en, ko: en });
const told = { task: phrase('kit.pass'), fallback: phrase('kit.pass') };

const agenda = new Agenda({
  throw: {
    run(draft, { by }, dice) {
      draft.faces[by] = dice.rollOne({ kind: 'die', by, sides: 6 });
    },
  },
  choose: {
    asks: ({ faces }) => seats.filter((seat) => faces[seat] < 6),
    question: () => told,
    decide(draft, _task, answers) {
      const wanting = seats.filter((seat) => answers[seat]?.some(({ order }) => order.verb === 'again'));
      draft.agenda.unshift(...wanting.map((by) => ({ task: 'throw', by })));
      return [];
    },
  },
  score: { run: (draft) => Object.assign(draft, { round: 2 }) },
});

const rules = defineGame({
  id: 'again',
  revision: 1,
  scenario: z.object({}),
  load: () => ({
    seats,
    names: { seat: byKey(seats, name) },
    opening: { round: 1, faces: {}, agenda: [], asked: [] },
    position: z.looseObject({ round: z.int() }),
    verbs: new Verbs({
      pass,
      again: { ...pass, words: { en: ['again'], ru: [], ko: [] }, read: () => ({ verb: 'again' }) },
    }),
    due(position) {
      if (position.asked.length > 0) return agenda.due(position, position, position.asked);
      return position.round > 1 ? [] : turnOf(seats, told.task, told.fallback);
    },
    resolve(before, submissions, dice) {
      const draft = structuredClone(before);
      if (draft.asked.length > 0) agenda.answer(draft, draft, submissions);
      else draft.agenda = [...seats.map((by) => ({ task: 'throw', by })), { task: 'choose' }, { task: 'score' }];
      draft.asked = agenda.run(draft, draft, dice);
      return { position: draft, events: [] };
    },
    scores: ({ faces }) => faces,
  }),
}).load({}, {});

function play(east, west, steps, stopAtQuestion = false) {
  const dice = Object.entries({ east, west }).map(([by, faces]) => ({ by, faces }));
  const trial = { name: '', rules: 'again', position: { base: 'opening' }, steps, dice, stopAtQuestion };
  return adjudicate(rules, caseSchema.parse(trial));
}

test('a resolution stops at a question for several seats, with no die thrown beyond it', () => {
  const { position, rolls } = play([2], [3], [{}], true);
  expect(rules.due(position)).toEqual(seats.map((seat) => ({ seat, ...told, question: true })));
  expect(rules.classify(position, 'east', [{ verb: 'again' }])).toEqual(['answer']);
  expect(rolls).toHaveLength(2);
});

test('it goes on from the answers, and dice already thrown stay thrown', () => {
  const { position, steps } = play([2, 5], [3], [{}, { east: 'again' }]);
  expect([steps.length, position.faces, position.agenda]).toEqual([2, { east: 5, west: 3 }, []]);
  expect(rules.outcome(position).winners).toEqual(['east']);
});

test('only a seat with a choice is asked, and with none the resolution runs to its end', () => {
  expect(rules.due(play([6], [3], [{}], true).position).map(({ seat }) => seat)).toEqual(['west']);
  const { position, steps } = play([6], [6], [{}]);
  expect([steps.length, rules.outcome(position).winners]).toEqual([1, []]);
});
