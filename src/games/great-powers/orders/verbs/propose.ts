import { idsOf, type Language, phrase, refuse } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import { checkMotion, motionText } from '../../rules/politics/motions.ts';
import { isCount, isPlace, takeArmy, takeFamily, takeKeyword, takePlace, writeArmy } from '../parts.ts';
import type { Cursor, Out, Verb } from '../vocabulary.ts';

const SUBJECTS = ['commander', 'levy', 'governor', 'ruler', 'freedom'] as const;

/** D1 */
export const propose: Verb<'propose'> = {
  words: {
    en: ['propose'],
    ru: ['предложить', 'предложи', 'предложите', 'предлагаю', 'предлагаем'],
    ko: ['제안', '발의'],
  },
  stage: 'decisions',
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
};

function readMotion(line: Cursor): Motion {
  const { now, family: by } = line.vocabulary;
  takeKeyword(line, 'enact');
  const subject = raisesArmy(line) ? undefined : takeKeyword(line, ...SUBJECTS);
  const type = subject ?? takeKeyword(line, 'army') ?? line.lack(phrase('great-powers.a-motion'));
  switch (type) {
    case 'army':
      takeKeyword(line, 'commander');
      return { by, type, place: takePlace(line), family: takeFamily(line) };
    case 'commander':
      return { by, type, army: takeArmy(line), family: takeFamily(line) };
    case 'levy':
      line.take((term) => term.id === 'militia');
      return { by, type, places: [takePlace(line), ...idsOf(line.takeAll(isPlace))] };
    case 'governor':
      return { by, type, place: takePlace(line), family: takeFamily(line) };
    case 'ruler':
      return { by, type, family: takeFamily(line) };
    case 'freedom': {
      const direction = takeKeyword(line, 'up', 'down') ?? line.lack(phrase('great-powers.a-direction'));
      const step = now.tables.freedomStep;
      line.take((term) => isCount(term) && Number(term.id) === step);
      return { by, type, change: direction === 'up' ? step : -step };
    }
  }
}

/** "army in Latium under commander Fabii" is a new army, unless one stands there. */
function raisesArmy({ left: [first, second], vocabulary: { now } }: Cursor): boolean {
  return first?.id === 'army' && first.role === 'none' && second?.kind === 'place' && !now.armyAt(second.id);
}

/** Russian names stay in the nominative, after «провинция» or «семья». */
function writeMotion(out: Out, motion: Motion): Record<Language, string> {
  if (motion.type === 'freedom') {
    if (motion.change > 0) return { en: 'freedom up', ru: 'свободу повысить', ko: '자유 인상' };
    return { en: 'freedom down', ru: 'свободу понизить', ko: '자유 인하' };
  }
  if (motion.type === 'levy') {
    const places = motion.places.map((place) => out.place(place)).join(', ');
    return { en: `levy in ${places}`, ru: `призыв в провинции ${places}`, ko: `징집 ${places}` };
  }
  const who = out.name('seat', motion.family);
  if (motion.type === 'ruler') return { en: `ruler ${who}`, ru: `правителем семью ${who}`, ko: `통치자 ${who}` };
  if (motion.type === 'commander') {
    const army = writeArmy(out, motion.army);
    return {
      en: `commander ${who} for ${army}`,
      ru: `полководца семьи ${who} для ${army}`,
      ko: `사령관 ${who}, ${army}`,
    };
  }
  const at = out.place(motion.place);
  if (motion.type === 'governor') {
    return {
      en: `governor ${who} for ${at}`,
      ru: `наместника семьи ${who} в провинции ${at}`,
      ko: `총독 ${who}, ${at}`,
    };
  }
  const ru = `армию в провинции ${at} под командованием семьи ${who}`;
  return { en: `army in ${at} under ${who}`, ru, ko: `군대 ${at}, ${who} 지휘` };
}
