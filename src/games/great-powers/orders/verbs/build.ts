import { phrase, placeName, refuse } from '../../../../kit/index.ts';
import { hasImprovement } from '../../position/situation.ts';
import { checkCalm, checkIsProvince, checkOwned } from '../../rules/holdings.ts';
import { workAt, workName } from '../../world/names.ts';
import { IMPROVEMENTS } from '../../world/pieces.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { takeKeyword, takePlace, writeSite } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

const WORK_WORDS = {
  road: { en: 'road', ru: 'дорогу', ko: '도로' },
  temple: { en: 'temple', ru: 'храм', ko: '신전' },
  port: { en: 'port', ru: 'порт', ko: '항구' },
  post: { en: 'trading post', ru: 'факторию', ko: '교역소' },
};

/** E2, E3 */
export const build: Verb<'build'> = {
  words: { en: ['build'], ru: ['построить', 'построй', 'постройте', 'строить', 'строю'], ko: ['건설'] },
  stage: 'actions',
  read(line) {
    const improvement = takeKeyword(line, ...IMPROVEMENTS) ?? line.lack(phrase('great-powers.an-improvement'));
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
