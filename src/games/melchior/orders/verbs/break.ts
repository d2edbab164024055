import { holderName, refuse } from '../../../../kit/index.ts';
import { relationKey } from '../../world/pieces.ts';
import { checkPeacetime } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { spelt, type Verb } from '../vocabulary.ts';

/** D3. */
export const breakAlliance: Verb<'break'> = {
  words: spelt(
    'break',
    'расторгнуть, расторгать, расторгаю, расторгну, расторгни, расторгните, разорвать, разрываю, разорви',
    '파기',
  ),
  cues: ['ally'],
  fits: (line) => line.says('break') && line.says('ally'),
  ...aboutNation('break', { en: 'break alliance with', ru: 'расторгнуть союз:', ko: '동맹 파기' }),
  check({ turn, nation }, { nation: other }) {
    if (!turn.areAllies(nation, other)) refuse('melchior.not-allied', { nation: holderName(other) }, 'D3');
    checkPeacetime(turn, nation, other);
    delete turn.position.relations[relationKey(nation, other)];
    turn.record({ type: 'alliance-broken', nation, other });
  },
};
