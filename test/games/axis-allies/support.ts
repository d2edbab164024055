import { asLines, judgeLines } from '../../../src/kit/submission/judge.ts';
import { fillIn } from '../../support/offers.ts';

/** The offers of a tap on a place, or with none those of the list, after the lines of a draft. */
export function offersOf(rules, position, seat, lines, place) {
  const { turn: draft } = judgeLines(rules, position, seat, asLines(lines));
  const due = rules.due(position).find((each) => each.seat === seat);
  const offers = rules.offers(rules.view(position, [seat]), { seat, due, draft, language: 'en' });
  return place === undefined ? offers.listed() : offers.at(place);
}

export const titled = (offers, title) => offers.find((offer) => offer.title.code.endsWith(title));

/** By place, the units for which it lights up. */
export const goalsOf = ({ parts }) =>
  Object.fromEntries(parts.at(-1).choices.map((choice) => [choice.place, choice.for]));

export const countsOf = ({ parts }) =>
  Object.fromEntries(parts.find(({ pick }) => pick === 'counts').items.map(({ text, most }) => [text, most]));

/** The line that the last choice in each blank makes. */
export const lastLineOf = ({ parts }) => fillIn(parts, () => 0.999);
