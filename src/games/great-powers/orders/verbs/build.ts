import { phrase, placeName, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { hasImprovement } from '../../position/situation.ts';
import { checkCalm, checkIsProvince, checkOwned } from '../../rules/holdings.ts';
import { workAt, workName } from '../../world/names.ts';
import { IMPROVEMENTS } from '../../world/pieces.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { takeKeyword, takeOne, takePlace, takePrice } from '../parts.ts';
import { hasKeyword, isKeyword, isNumeral, isParted, isPlace } from '../terms/kinds.ts';
import type { Clause, Term, Verb } from '../vocabulary.ts';
import { writeSite } from '../writing.ts';

const WORK_WORDS = {
  road: { en: 'road', ru: 'дорогу', ko: '도로' },
  temple: { en: 'temple', ru: 'храм', ko: '신전' },
  port: { en: 'port', ru: 'порт', ko: '항구' },
  post: { en: 'trading post', ru: 'факторию', ko: '교역소' },
};

/** E2, E3 */
export const build: Verb<'build'> = {
  words: {
    en: wordList('build, builds, construct, erect'),
    ru: [
      ...russianVerbs('построить, строить, возвести, возводить, соорудить, сооружать, проложить, прокладывать'),
      ...wordList('строительство, постройка'),
    ],
    ko: wordList('건설, 건립, 건축'),
  },
  casualWords: [
    ...wordList(
      'building, buildings, construction, found, open, lay, buy, make, create, establish, set up, put up, place, 설치, 짓기, 짓습니다, 짓는다',
    ),
    ...russianVerbs(
      'заложить, закладывать, основать, основывать, открыть, открывать, поставить, ставить, купить, покупать, создать, создавать',
      'воздвигнуть, воздвигать, отстроить, строиться, делать, сделать, провести, проводить',
    ),
  ],
  stage: 'actions',
  fits: (terms) => terms.some((term) => isKeyword(term, ...IMPROVEMENTS)) && terms.some(isPlace),
  split: splitWorks,
  read(line) {
    const improvement = takeKeyword(line, ...IMPROVEMENTS) ?? line.lack(phrase('great-powers.an-improvement'));
    takePrice(line, line.vocabulary.now.tables.costs[improvement]);
    takeOne(line);
    takeKeyword(line, 'new');
    return { verb: 'build', improvement, place: takePlace(line) };
  },
  write: ({ improvement, place }, out) => [out.verb, out.pick(WORK_WORDS[improvement]), writeSite(out, place)],
  restate: ({ improvement: work, place }, { tables }) =>
    phrase('great-powers.order-build', { work: workName(work), place: placeName(place), cost: tables.costs[work] }),
  cost: ({ improvement }, { costs }) => costs[improvement],
  check(plan, { improvement: work, place }, line) {
    const { now, power } = plan;
    checkIsProvince(now, place);
    const isClientPost = work === 'post' && now.province(place).patron === power;
    if (!isClientPost) checkOwned(now, power, place, 'E2');
    checkCalm(now, place, 'E2');
    if (hasImprovement(now.province(place), work)) {
      refuse('great-powers.already-built', { place: placeName(place), work: workName(work) }, 'E3');
    }
    const isInland = now.world.neighbours(place, 'sea').length === 0;
    if (work === 'port' && isInland) refuse('great-powers.no-coast', { place: placeName(place) }, 'E2');
    plan.claim(line, workAt(work, place));
  },
  ...byPlace((place, turn) =>
    IMPROVEMENTS.flatMap((improvement) => {
      const order = { verb: 'build', improvement, place } as const;
      const values = { work: workName(improvement), cost: turn.plan.tables.costs[improvement] };
      return offerIfLawful(turn, order, phrase('great-powers.tap-build', values));
    }),
  ),
};

/** «храм и дорогу в Лации», «дороги в Лации и Умбрии» */
function splitWorks(terms: readonly Term[]): Clause[] | undefined {
  const [works, places] = [terms.filter((term) => isKeyword(term, ...IMPROVEMENTS, 'games')), terms.filter(isPlace)];
  const list = works.length > 1 ? works : places;
  const isList = list.slice(1).every(isParted) && Math.min(works.length, places.length) === 1;
  if (!isList) return undefined;
  const rest = terms.filter((term) => !list.includes(term) && !(isNumeral(term) && term.id === String(list.length)));
  return list.map((item) => {
    const share = [item, ...rest];
    return { verb: hasKeyword(share, 'games') ? 'hold' : 'build', terms: share };
  });
}
