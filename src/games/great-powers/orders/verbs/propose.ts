import { phrase, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { checkMotion, motionText } from '../../rules/politics/motions.ts';
import { offerMotions, offerMotionsAt } from '../motions/offer.ts';
import { namesMotion, readMotion } from '../motions/read.ts';
import { writeMotion } from '../motions/write.ts';
import type { Verb } from '../vocabulary.ts';

/** D1 */
export const propose: Verb<'propose'> = {
  words: {
    en: wordList('propose, proposes, nominate, nominates'),
    ru: russianVerbs('предложить, предлагать, инициировать, выносить, вынести (вынесут)'),
    ko: wordList('제안, 발의, 추천, 추대'),
  },
  casualWords: [
    ...wordList(
      'move, moves, table, submit, suggest, create, creating, raise, raising, form, found, recruit, make, making, appoint, elect',
      'name, hand, hand over, give, transfer, put, change, replace, appointing, appointment, creation, election',
      'создание, формирование, назначение, избрание, выборы, передача, смена, набор, сбор, проведение',
      '창설, 임명, 이양, 교체',
    ),
    ...russianVerbs(
      'вносить, внести (внесут), выдвигать, выдвинуть, ставить, поставить, создать, создавать, сформировать, формировать',
      'собрать, собирать, набрать, набирать, назначить, назначать, сделать, избрать, выбрать, провести, объявить, объявлять',
      'передать, передавать, отдать, отдавать, доверить, поручить, сменить, заменить, утвердить, стать (станут), дать',
    ),
  ],
  stage: 'decisions',
  fits: namesMotion,
  read: (line) => ({ verb: 'propose', motion: readMotion(line) }),
  write: ({ motion }, out) => [out.verb, out.pick(writeMotion(out, motion))],
  restate: ({ motion }) => phrase('great-powers.order-propose', { motion: motionText(motion) }),
  check(plan, { motion }, line) {
    const most = plan.tables.motionsPerFamily;
    const count = plan.orders.filter(({ verb }) => verb === 'propose').length;
    if (count > most) refuse('great-powers.too-many-motions', { most }, 'D1');
    checkMotion(plan.now, motion);
    plan.claim(line, phrase('great-powers.claim-motion', { motion: motionText(motion) }));
  },
  offer: offerMotions,
  offerAt: offerMotionsAt,
};
