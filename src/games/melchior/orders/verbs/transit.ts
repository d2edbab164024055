import { holderName, refuse } from '../../../../kit/index.ts';
import { checkOtherState } from '../conditions.ts';
import { aboutNation } from '../forms.ts';
import { conjugated, spelt, type Verb } from '../vocabulary.ts';

/** D4. */
export const transit: Verb<'transit'> = {
  words: spelt(
    'transit, passage, right of passage, access, military access, to pass',
    'транзит, проход, право прохода, право на проход, право транзита, военный доступ, открываю границы',
    'открыть границы, открываем границы, пропускаю войска, пропустить войска, пропускаю армии, пропустить армию',
    '통행, 통행권, 통과',
  ),
  otherEveryday: {
    grant: conjugated(
      'grant, allow, permit',
      'предоставить, предоставлять, дать, давать, разрешить, разрешать, продлить, продлевать, позволить, позволять',
      'открыть (откроют), открывать',
      '허가, 허용, 부여',
    ),
  },
  isNoun: true,
  cues: ['grant', 'give', 'conclude', 'treaty', 'lands', 'move'],
  // «Разрешаю Кастилии пройти»
  fits: (line) => (line.says('move') ? line.says('grant') : line.says('transit')),
  lists: ['nation'],
  ...aboutNation('transit', { en: 'grant transit to', ru: 'предоставить транзит:', ko: '통행 허가' }),
  read(line) {
    line.dropTerm(line.world.figures.transitTurns);
    // «Проход в Англию» and "passage to England" ask, and don't grant.
    const isGranted =
      line.says('grant', 'give') || line.vocabulary.tokens.some(({ typed }) => /^transit$/i.test(typed));
    const inward = isGranted ? /^(?:во?|на|into)$/i : /^(?:во?|на|into|to)$/i;
    const goal = line.named('nation').find(({ preposition = '' }) => inward.test(preposition));
    if (goal) refuse('melchior.wrong-role', { word: `${goal.preposition} ${goal.typed}` });
    // «войскам Кастилии»
    line.takeAll(({ is, number, role }) => is === 'army' && !number && role !== 'from');
    return { verb: 'transit', nation: line.takeOne('nation', ['none', 'to', 'with']) };
  },
  check({ turn, nation }, { nation: other }) {
    if (turn.areEnemies(nation, other)) refuse('melchior.at-war', { nation: holderName(other) }, 'D4');
    checkOtherState(turn, nation, other, 'D4');
    const granted = turn.nation(nation).transit;
    granted[other] = Math.max(granted[other] ?? 0, turn.position.turn + turn.world.figures.transitTurns - 1);
    turn.record({ type: 'transit', nation, other });
  },
};
