/** Who speaks in a line: the writer's own nation may be named in it, and no other gives its orders. */

import { isKorean, isOwnVoice, isThirdPerson, refuse } from '../../../../kit/index.ts';
import type { Order } from '../../rules/order.ts';
import type { World } from '../../world/world.ts';
import type { Sentence } from './cursor.ts';
import type { Term } from './terms.ts';
import { canBe, isLink, isVerb, type Meant, meaningOf, type Token } from './tokens.ts';

const ACCUSATIVE = /(?:ию|ов)$/;
const INSTRUMENTAL = /(?:ией|ами)$/;
const ARTICLE = /^(?:an?|the)$/i;
const KOREAN_SUBJECT = /[가-힣][이가은는]$/;

/** Less the writer's own nation where it says nothing: «Франция объявляет…», «1 армия Франции», «от Франции». */
export function withoutOwnName(sentence: Sentence, seat: string): Sentence {
  const { terms, tokens, cues, world } = sentence;
  const isMutual =
    cues.some((cue) => cue === 'ally' || cue === 'peace') && terms.filter((term) => canBe(term, 'nation')).length > 1;
  const isIdle = (term: Term): boolean => {
    const before = tokens.findLast(({ at }) => at < term.at);
    const owns =
      isLink(before, 'army', 'troops', 'ruler', 'capital') ||
      ['fleet', 'leader'].includes(meaningOf(before, 'noun') ?? '');
    const opens = isNominative(world, term, seat) && !tokens.some((token) => token.at < term.at && isVerb(token));
    return isMutual || term.role === 'from' || term.role === 'via' || (term.role === 'none' && (owns || opens));
  };
  return { ...sentence, terms: terms.filter((term) => meaningOf(term, 'nation') !== seat || !isIdle(term)) };
}

/** Refuses an order that its line only speaks of, or that is another nation's to give. */
export function checkSpeaker(sentence: Sentence, order: Order): void {
  if (!('nation' in order)) return;
  checkIsNoTopic(sentence);
  const term = sentence.terms.find((each) => meaningOf(each, 'nation') === order.nation && each.role === 'none');
  if (!term) return;
  const isNamed = isNominative(sentence.world, term, order.nation);
  const isOneSided = order.verb === 'pay' || order.verb === 'transit' || order.verb === 'war';
  const isDoer = isNamed && (isSubject(sentence, term) || isAddressed(sentence, term));
  if (isDoer || (isOneSided && isAgent(sentence, term))) refuse('melchior.not-yours', { word: term.typed });
}

/** «Англия платит 20 д», «Войну объявляет Англия». */
function isSubject(sentence: Sentence, term: Term): boolean {
  const [earlier, later] = verbsAround(sentence, term);
  if (isKorean(term)) return true;
  return earlier ? isThirdPerson(earlier) : later !== undefined && !isOwnVoice(later);
}

/** «Заплати 20 д, Англия»: commas set it off, and it is in no list. */
function isAddressed({ tokens }: Sentence, term: Term): boolean {
  const at = tokens.findIndex((token) => token.at === term.at);
  const isSetOff = (side: number): boolean =>
    tokens[at + side]?.typed === ',' && !canBe(tokens[at + 2 * side], 'nation');
  return at === 0 ? isSetOff(1) : isSetOff(-1);
}

/** «Прошу Англию заплатить 20 д», «Объявление войны Англией». */
function isAgent(sentence: Sentence, term: Term): boolean {
  const [earlier, later] = verbsAround(sentence, term);
  const proposes = earlier !== undefined && meaningOf(later, 'verb', 'everyday') !== 'move';
  return INSTRUMENTAL.test(term.typed) || (later !== undefined && (proposes || ACCUSATIVE.test(term.typed)));
}

function verbsAround({ tokens }: Sentence, term: Term): [earlier?: Token, later?: Token] {
  const verbs = tokens.filter(isVerb);
  return [verbs.find(({ at }) => at < term.at), verbs.find(({ at }) => at > term.at)];
}

/** With no verb, «Союз с Кастилией» is an order; but «О союзе…», «Против союза…» and «Наш союз…» are not. */
function checkIsNoTopic({ tokens }: Sentence): void {
  if (tokens.some(isVerb)) return;
  const at = tokens.findIndex((token) => ['ally', 'peace', 'transit'].includes(meaningOf(token, 'noun') ?? ''));
  const before = tokens[at - 1];
  const namesTreaty = meaningOf(tokens[at - 2], 'noun') === 'treaty';
  if (!before || namesTreaty || ARTICLE.test(before.typed) || isKorean(before)) return;
  if (canBe(before, 'link') && !isLink(before, 'and', 'next', 'new')) refuse('melchior.no-such-order', {});
}

/** «Союз Англии и Кастилии» and «мир между Англией и Данией» may be those two nations' own. */
export function checkIsParty({ tokens, terms, cues, world }: Sentence): void {
  const [first, second] = terms.filter((term) => canBe(term, 'nation'));
  if (!first || !second || !cues.some((cue) => cue === 'ally' || cue === 'peace')) return;
  const isNamed = isNominative(world, first, meaningOf(first, 'nation') as string);
  const isOwner = first.role === 'none' && !isNamed && !isKorean(first) && !tokens.some(isVerb);
  if (isOwner || /^(?:между|between)$/i.test(first.preposition ?? '')) refuse('melchior.whose-treaty', {});
}

function isNominative(world: World, { typed }: Meant, nation: string): boolean {
  const { en, ru, ko } = world.names.holder?.[nation] ?? {};
  const isKoreanSubject = KOREAN_SUBJECT.test(typed) && typed.slice(0, -1) === ko;
  return isKoreanSubject || [en, ru].some((name) => name?.toLowerCase() === typed.toLowerCase());
}
