import { holderName, refuse } from '../../../../kit/index.ts';
import { relationKey } from '../../world/pieces.ts';
import { checkOtherPlayer, checkPeacetime, checkUnbound } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** D3. */
export const ally: Verb<'ally'> = {
  words: spelt(
    'alliance, ally, allies',
    'союз, альянс, союзный, военный союз, оборонительный союз, вступаю в союз, вступить в союз, вступаем в союз, вступает в союз',
    '동맹',
  ),
  isNoun: true,
  cues: ['conclude', 'accept', 'declare', 'raise', 'treaty'],
  lists: ['nation'],
  ...aboutNation('ally', { en: 'ally with', ru: 'заключить союз:', ko: '동맹' }, ['none', 'to', 'with']),
  check({ turn, nation }, { nation: other }) {
    if (turn.used(other, 'alliance', nation) > 0) return;
    checkOtherPlayer(turn, nation, other, 'D3');
    checkUnbound(turn, nation, other, 'D3');
    checkPeacetime(turn, nation, other);
    const isAgreed = turn.hasOrdered(other, (offer) => offer.verb === 'ally' && offer.nation === nation);
    if (!isAgreed) refuse('melchior.ally-unmet', { nation: holderName(other) }, 'D3');
    turn.use(nation, 'alliance', 1, other);
    turn.position.relations[relationKey(nation, other)] = { state: 'alliance' };
    turn.record({ type: 'alliance', nation, other });
  },
};
