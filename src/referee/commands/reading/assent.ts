/** Everyday ways to say "go ahead", and "not yet". */

import { type Line, splitComment } from '../../../base/lines.ts';
import { wordList } from '../../../kit/words/everyday.ts';
import { hasCommand, type ParsedText } from './parse.ts';
import { isSlipFor, spellingsOf } from './words.ts';

const CONFIRMS =
  /^(?:confirm(?:ed|ing)?|подтвер(?:ждаю|ждаем|дить|ждено|ждение)|확정(?:합니다|해요|이요|입니다|할게요|해주세요)?)$/;
const AROUND_CONFIRM = wordList(
  'yes, yep, yeah, ok, okay, sure, fine, right, good, all, looks, correct, i, we, please, thanks, thank, you, thx',
  'cheers, it, them, that, these, those, the, my, orders, go, ahead, and, as, is, sorry, oops, hi, hello',
  'да, ага, ок, окей, хорошо, ладно, всё, все, верно, так, я, мы, спасибо, пожалуйста, заявку, приказы, ход, привет',
  '네, 예, 좋습니다, 감사합니다, 명령, 그대로, 해, 주세요, 부탁합니다, 부탁드립니다',
);

/** Words that ask us not to go ahead. */
const HESITATIONS = [
  ...(['check', 'wait', 'cancel'] as const).flatMap(spellingsOf),
  ...wordList('test, testing, draft, preview, verify, tentative, preliminary, provisional'),
  ...wordList('проверьте, подожди, подождите, погоди, погодите, черновик, тест, предварительно, предварительная'),
];
/** With nothing but these around it, such a word is a request. */
const AROUND_HESITATION = wordList(
  'please, pls, just, only, a, an, the, for, me, i, we, let, to, can, could, would, you, do, want, need, is, it, s',
  'moment, minute, second, sec, bit, now, first, rough, quick, double, run, mode, version, still, but, and, so, ok, thanks',
  'пожалуйста, только, просто, лишь, прошу, это, пока, немного, минуту, сначала, можно, нужна, меня, но',
);
/** With one of these, it is about the orders whatever else is said. */
const ABOUT_ORDERS =
  /\b(?:these|this is|orders?|my (?:turn|moves?)|legal|lawful|valid|yet|whether|if|only|submit\w*|resolv\w+)\b|^(?:please )?wait (?:for|until|with|before)\b(?! it)|заявк|приказ|^(?:подожди|погоди|проверь)/;
const NOT_FINAL =
  /\bnot (?:yet )?final|^not yet$|\b(?:don t|do not) (?:submit|resolve|process|run|play|send)\b|\bdry run\b|не ?окончательн|не (?:считайте|рассчитывайте|принимайте|подавайте)/;
const EVERYDAY_USE =
  /\b(?:the (?:long )?wait|(?:can ?t|cannot|hardly|to) wait|(?:your|his|her) \w+$|check (?:out|in|back|my (?:e ?)?mail)|i ll check)\b|^жду ./;
/** Korean joins its endings to the word: 확인해주세요. Thanks and the past tense ask for nothing. */
const IN_KOREAN = /(?:^| )(?:검사|점검|대기|취소|확인|초안|기다려)(?!.*(?:감사|고맙|했습니다|죄송))/;
const LONGEST_REQUEST = 14;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** "Yes, confirm", "ok confirmed, thanks". "Please confirm" asks for a receipt. */
export function isConfirmation({ text }: Line): boolean {
  const { order } = splitComment(text);
  const words = wordsOf(order);
  const confirms = (word: string): boolean => CONFIRMS.test(word) || isSlipFor(word, 'confirm');
  const isAsking = order.includes('?') || words[0] === 'please';
  return !isAsking && words.some(confirms) && words.every((word) => confirms(word) || AROUND_CONFIRM.includes(word));
}

export function saysConfirm(parsed: ParsedText): boolean {
  const isSaid = parsed.sections.some(({ lines }) => lines.some((line) => !line.doubt && isConfirmation(line)));
  return isSaid || hasCommand(parsed, 'confirm');
}

/** "Check please" and "wait, not final" do; "Sorry for the wait!" doesn't. */
export function hesitates({ text }: Line): boolean {
  const { order } = splitComment(text);
  if (wordsOf(order).length > LONGEST_REQUEST) return false;
  return order.split(/[,.;:!?()]|\s[-–—]\s/).some((clause) => asksToWait(wordsOf(clause)));
}

function asksToWait(words: readonly string[]): boolean {
  const clause = words.join(' ');
  if (NOT_FINAL.test(clause) || IN_KOREAN.test(clause)) return true;
  if (EVERYDAY_USE.test(clause)) return false;
  // A slip keeps its first letter, or "heck" and "EST" would hold a turn up.
  const isSign = (word: string): boolean =>
    HESITATIONS.some((sign) => word === sign || (word[0] === sign[0] && isSlipFor(word, sign)));
  const others = words.filter((word) => !isSign(word));
  if (others.length === words.length) return false;
  return others.every((word) => AROUND_HESITATION.includes(word)) || ABOUT_ORDERS.test(clause);
}
