/** The moderator's verbs, and the parts of a `mod` line. */

const VERBS = {
  who: ['status', 'кто', '현황'],
  show: ['position', 'позиция', '포지션'],
  turns: ['ходы', '턴목록'],
  dispute: ['спор', '이의'],
  desk: ['стол', '데스크'],
  order: ['приказ', '대리'],
  force: ['рассчитать', '강제'],
  hold: ['задержать', '보류'],
  release: ['выпустить', '공개'],
  pause: ['пауза', '일시정지'],
  resume: ['продолжить', '재개'],
  extend: ['продлить', '연장'],
  set: ['настроить', '설정'],
  edit: ['правка', '수정'],
  rollback: ['откат', '되돌리기'],
  rule: ['ruling', 'решение', '판정'],
  chronicle: ['летопись', '연대기'],
  event: ['событие', '사건'],
  amend: ['correct', 'исправить', '정정'],
  retract: ['remove', 'убрать', '삭제'],
  announce: ['объявление', '공지'],
  replace: ['заменить', '교체'],
  address: ['адрес', '주소'],
  observer: ['наблюдатель', '관전자'],
  handover: ['передать', '인계'],
  drop: ['отбросить', '폐기'],
  end: ['завершить', '종료'],
} as const;

export type ModVerb = keyof typeof VERBS;

export const MOD_VERBS = Object.keys(VERBS) as ModVerb[];

export function modVerbOf(word: string): ModVerb | undefined {
  const typed = word.toLowerCase().replace(/[:,]$/, '');
  return MOD_VERBS.find((verb) => verb === typed || VERBS[verb].some((spelling) => spelling === typed));
}

/** These are all words for the table, and are their own reason. */
export function isProse(verb: ModVerb | undefined): boolean {
  return verb === 'rule' || verb === 'chronicle' || verb === 'event' || verb === 'amend' || verb === 'announce';
}

/** These change nothing. */
export function isQuestion(verb: ModVerb): boolean {
  return verb === 'who' || verb === 'show' || verb === 'turns' || verb === 'dispute';
}

/** Whatever the table is told of needs one. */
export function needsReason(verb: ModVerb): boolean {
  return !isQuestion(verb) && !isProse(verb) && verb !== 'desk' && verb !== 'retract';
}

/** With the comma or the dash that leads up to it. */
const REASON = /(?:^|,? )(?:[,–—-] )?(?:because:?|reason:|--reason[ =]|потому что|так как|причина:|사유:) ?(.*)$/i;

/** Whether this line is the reason that the command above it lacks. */
export function suppliesReason(command: string, line: string): boolean {
  return !REASON.test(command) && REASON.exec(line)?.index === 0;
}

/** Splits what follows `mod` on a line. */
export function splitModLine(line: string): { verb: string; argument: string; reason: string } {
  const [verb = '', ...words] = line.split(' ');
  const rest = words.join(' ');
  const found = isProse(modVerbOf(verb)) ? null : REASON.exec(rest);
  const reason = (found?.[1] ?? '').replace(/^["“«](.*)["”»]$/, '$1').trim();
  return { verb, argument: found ? rest.slice(0, found.index).trim() : rest, reason };
}

/** Whether the lines under this command, up to `end`, are its own. */
export function takesText(line: string): boolean {
  const { verb: typed, argument } = splitModLine(line);
  const verb = modVerbOf(typed);
  return verb === 'order' || (verb === 'edit' && argument === '') || isProse(verb);
}
