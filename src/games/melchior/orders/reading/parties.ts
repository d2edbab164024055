/** Who speaks in a line: the writer's own nation may be named in it, and no other gives its orders. */

import { refuse } from '../../../../kit/index.ts';
import type { Order } from '../../rules/order.ts';
import type { World } from '../../world/world.ts';
import type { Sentence } from './cursor.ts';
import type { Term } from './terms.ts';
import { canBe, isKorean, isLink, isVerb, type Meant, meaningOf } from './tokens.ts';

/** An infinitive, or a first person. */
const OWN_VOICE = /^[а-яё]+(?:ть|[дзйс]ти|[ую]|[аеёи]м)(?:с[яь])?(?: |$)/i;
const THIRD_PERSON = /^[а-яё]+(?:[еёиаяую]т|ст)(?:ся)?(?: |$)/i;
const ACCUSATIVE = /(?:ию|ов)$/;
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
    const isSubject = isNominative(world, term, seat) && !tokens.some((token) => token.at < term.at && isVerb(token));
    return isMutual || term.role === 'from' || term.role === 'via' || (term.role === 'none' && (owns || isSubject));
  };
  return { ...sentence, terms: terms.filter((term) => meaningOf(term, 'nation') !== seat || !isIdle(term)) };
}

/** «Англия платит 20 д», «Англия, заплати 20 д» and «Прошу Англию заплатить 20 д» are no payment to England. */
export function checkSpeaker({ terms, tokens, world }: Sentence, order: Order): void {
  if (!('nation' in order)) return;
  const term = terms.find((each) => meaningOf(each, 'nation') === order.nation && each.role === 'none');
  if (!term) return;
  const verbs = tokens.filter(isVerb);
  const [earlier, later] = [verbs.find(({ at }) => at < term.at), verbs.find(({ at }) => at > term.at)];
  const isNamed = isNominative(world, term, order.nation);
  const leads = later !== undefined && !earlier && !isKorean(term) && !OWN_VOICE.test(later.typed);
  const follows = earlier !== undefined && THIRD_PERSON.test(earlier.typed);
  const isSubject = isNamed && (leads || follows || isKorean(term));
  const isOneSided = order.verb === 'pay' || order.verb === 'transit' || order.verb === 'war';
  const proposes = earlier !== undefined && meaningOf(later, 'verb', 'everyday') !== 'move';
  const isAsked = isOneSided && later !== undefined && (proposes || ACCUSATIVE.test(term.typed));
  if (isSubject || isAsked) refuse('melchior.not-yours', { word: term.typed });
}

function isNominative(world: World, { typed }: Meant, nation: string): boolean {
  const { en, ru, ko } = world.names.holder?.[nation] ?? {};
  const isKoreanSubject = KOREAN_SUBJECT.test(typed) && typed.slice(0, -1) === ko;
  return isKoreanSubject || [en, ru].some((name) => name?.toLowerCase() === typed.toLowerCase());
}
