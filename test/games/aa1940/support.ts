import { numberLines } from '../../../src/base/lines.ts';
import { judgeLines } from '../../../src/kit/submission/judge.ts';
import { loadRules } from '../../../src/rule-sets/load.ts';
import { Voice } from '../../../src/wording/voice.ts';

export const rules = loadRules('aa1940', {});
export const opening = rules.readPosition({ base: 'opening' });

export const say = (value, language = 'en') => new Voice({ language, names: rules.names, strict: true }).say(value);
export const read = (text) => rules.readLine(text, opening, 'germany');
export const judge = (position, text, seat = position.turn) => judgeLines(rules, position, seat, numberLines(text));
