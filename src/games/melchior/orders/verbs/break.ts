import { holderName, refuse } from '../../../../kit/index.ts';
import { relationKey } from '../../world/pieces.ts';
import { checkPeacetime } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { isLink } from '../reading/tokens.ts';
import { also, conjugated, spelt, type Verb } from '../vocabulary.ts';

/** D3. */
export const breakAlliance: Verb<'break'> = {
  words: also(
    conjugated(
      'break, dissolve, renounce',
      'расторгнуть, расторгать, разорвать (разорвут), разрывать, денонсировать',
      '파기, 해지',
    ),
    spelt('', 'расторжение, разрыв', ''),
  ),
  cues: ['ally', 'treaty', 'move'],
  lists: ['nation'],
  fits(line) {
    // «Выхожу из союза»
    const walksOut = line.says('move') && line.vocabulary.tokens.some((token) => isLink(token, 'from'));
    return line.says('ally') && (line.says('break') || walksOut);
  },
  ...aboutNation('break', { en: 'break alliance with', ru: 'расторгнуть союз:', ko: '동맹 파기' }, ['none', 'with']),
  check({ turn, nation }, { nation: other }) {
    if (!turn.areAllies(nation, other)) refuse('melchior.not-allied', { nation: holderName(other) }, 'D3');
    checkPeacetime(turn, nation, other);
    delete turn.position.relations[relationKey(nation, other)];
    turn.record({ type: 'alliance-broken', nation, other });
  },
};
