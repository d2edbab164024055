import { holderName, refuse } from '../../../../kit/index.ts';
import { checkOtherState } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** D4. */
export const transit: Verb<'transit'> = {
  words: spelt('transit, passage', 'транзит, проход, право прохода', '통행, 통행권'),
  isNoun: true,
  otherWords: {
    grant: spelt(
      'grant',
      'предоставить, предоставлять, предоставляю, предоставлю, предоставь, предоставьте, дать, даю, дай',
      '허가',
    ),
  },
  cues: ['grant', 'give'],
  ...aboutNation('transit', { en: 'grant transit to', ru: 'предоставить транзит:', ko: '통행 허가' }),
  check({ turn, nation }, { nation: other }) {
    if (turn.areEnemies(nation, other)) refuse('melchior.at-war', { nation: holderName(other) }, 'D4');
    checkOtherState(turn, nation, other, 'D4');
    const granted = turn.nation(nation).transit;
    granted[other] = Math.max(granted[other] ?? 0, turn.position.turn + turn.world.figures.transitTurns - 1);
    turn.record({ type: 'transit', nation, other });
  },
};
