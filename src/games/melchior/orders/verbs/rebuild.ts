import { phrase, placeName, refuse } from '../../../../kit/index.ts';
import { aboutPlace } from '../forms.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';

/** Z5. */
export const rebuild: Verb<'rebuild'> = {
  words: conjugated(
    'restore, rebuild',
    'восстановить, восстанавливать, отстроить, отстраивать, навести, наводить',
    '재건, 회복',
  ),
  nouns: spelt('', 'восстановление, наведение', ''),
  isPriced: true,
  lists: ['place'],
  ...aboutPlace('rebuild', { en: 'rebuild', ru: 'отстроить', ko: '재건' }),
  check({ turn, nation }, { place }) {
    const space = turn.space(place);
    if (!space.razed || space.owner !== nation) refuse('melchior.not-razed', { place: placeName(place) }, 'Z5');
    turn.checkHome(nation, turn.world.provinceOf(place), 'Z5');
    turn.spend(nation, phrase('melchior.money-rebuild', { place: placeName(place) }), turn.world.figures.rebuildPrice);
    delete space.razed;
    space.size = 1;
    turn.record({ type: 'rebuilt', nation, place });
  },
};
