import { loadRules } from '../../../src/files/rule-sets.ts';
import { numberLines } from '../../../src/orders/lines.ts';
import { Voice } from '../../../src/report/wording/voice.ts';
import { judgeLines } from '../../../src/rules/submission.ts';

export const rules = loadRules('aa1940', {});
export const opening = rules.readPosition({ base: 'opening' });

export const say = (value, language = 'en') => new Voice({ language, names: rules.names, strict: true }).say(value);
export const read = (text) => rules.readLine(text, opening, 'germany');
export const judge = (position, text, seat = position.turn) => judgeLines(rules, position, seat, numberLines(text));
