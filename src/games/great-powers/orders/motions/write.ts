import { byKey, LANGUAGES, type Language } from '../../../../kit/index.ts';
import type { Motion } from '../../position/position.ts';
import type { Out } from '../vocabulary.ts';
import { writeArmy } from '../writing.ts';

export const LEVY_IN = { en: 'levy in', ru: 'призыв в провинции', ko: '징집' };

/** Russian names stay in the nominative, after «провинция» or «семья». */
export function writeMotion(out: Out, motion: Motion): Record<Language, string> {
  if (motion.type === 'freedom') {
    if (motion.change > 0) return { en: 'freedom up', ru: 'свободу повысить', ko: '자유 인상' };
    return { en: 'freedom down', ru: 'свободу понизить', ko: '자유 인하' };
  }
  if (motion.type === 'levy') {
    const places = motion.places.map((place) => out.place(place)).join(', ');
    return byKey(LANGUAGES, (language) => `${LEVY_IN[language]} ${places}`);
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
