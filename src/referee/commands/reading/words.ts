/** The referee's own words in a mail, and how a line that holds one is told from talk. */

import { splitComment, withoutBullet } from '../../../base/lines.ts';

interface WordForm {
  readonly spellings: readonly string[];
  /** What must follow for the line to be this command. Any other line goes to the game's own parser. */
  readonly argument: RegExp;
  /** Free text, in which `#` starts no comment. */
  readonly isFree?: boolean;
  /** Where the word also opens everyday talk, what follows it there. */
  readonly talk?: RegExp;
  /** A game that has the word for a verb keeps it. */
  readonly yields?: boolean;
}

const NOTHING = /^$/;
const ANYTHING = /^/;
const POLITE = /^,?\s*(please|me|пожалуйста)?$/i;
/** Short enough to be a try at the command, and not a sentence that happens to start with its word. */
const FEW_WORDS = /^\S*(\s+\S+){0,4}$/;
/** How a remark goes on, and no command does: "Odds are 3 to 1", "진행 부탁드립니다". */
const REMARK = /^(,|(are|is|was|were|look|seem)\b|(у|не|есть|были)( |$)|\S*(니다|세요|네요)[.!]*$)/i;
/** A заявка extends treaties, and enters provinces, wars and alliances. */
const NO_DEADLINE =
  /^((my|our) (best|regards|thanks|greetings)|транзит|проход|право|союз|мир|перемири|пакт|договор|торг)/i;
const NO_SEAT = /^(me\b|us[! ]|(во?|на) (?!игру|партию|место)[а-яё\d])/i;

/** A name or a few, and no longer than an order may be. */
const NAMES = /^(?=.{0,200}$)\S*(\s+\S+){0,9}$/;
/** How a boast or a remark goes on, and no name does: "Show me what you've got!", "Map looks good". */
const NO_NAME = new RegExp(
  [
    REMARK.source,
    '\\S!',
    '^(looks|seems|shows|says|has|of|must|off|up|time|us \\S)\\b',
    '\\b(what|how|who|you|your|them|him|her|it|some|no|not|mercy)(?![\\w-])',
    '(^| )(что|как|кто|им|ему|ей|всем|нам|себя|не|будет|хорош\\S*|отличн\\S*)( |,|$)',
  ].join('|'),
  'i',
);

/** Nothing, thanks, or the number of a suggestion. */
const ANSWER =
  /^((with |to )?suggestion |с предложением |предложение |제안 )?(№ ?)?\d{0,6}(,? ?(thanks|thank you|спасибо|감사합니다)!?)?$/i;

const WORDS = {
  game: { spellings: ['игра', '게임'], argument: /^\[?[a-z0-9_-]+\]?\.?$/i, talk: /^(on|over)$/i },
  seat: { spellings: ['место', '자리'], argument: FEW_WORDS, talk: /: \S/ },
  turn: { spellings: ['ход', '턴'], argument: /^(№|no\.?)?\s*\d{1,9}[.:]?$/i },
  password: { spellings: ['пароль', '비밀번호', '암호'], argument: ANYTHING, isFree: true },
  'new password': {
    spellings: [
      'change password',
      'password new',
      'password change',
      'новый пароль',
      'сменить пароль',
      '새 비밀번호',
      '비밀번호 변경',
    ],
    argument: ANYTHING,
    isFree: true,
  },
  'reset password': { spellings: ['password reset', 'сбросить пароль', '비밀번호 재설정'], argument: NOTHING },
  'require password': { spellings: ['требовать пароль', '비밀번호 필수'], argument: FEW_WORDS },
  check: { spellings: ['проверка', 'проверить', 'проверь', '검사', '점검'], argument: NOTHING },
  confirm: { spellings: ['подтвердить', 'подтверждаю', '확정'], argument: NOTHING },
  status: { spellings: ['статус', '현황', '상태'], argument: POLITE },
  help: { spellings: ['помощь', 'справка', '도움말'], argument: POLITE },
  report: { spellings: ['resend', 'отчёт', 'отчет', '보고서'], argument: /^((turn|ход|턴)\s*)?\d{0,9}$/i },
  reports: { spellings: ['отчёты', 'отчеты', '보고 방식'], argument: /^\S*$/ },
  audit: {
    spellings: ['аудит', '검증'],
    argument: /^\S*$|^(json|csv|html|turn|ход|턴|nation|держава|국가|kind|вид|종류)[ ,]/i,
    talk: REMARK,
  },
  odds: { spellings: ['шансы', '확률'], argument: /^\S*$|\d/, talk: REMARK },
  show: { spellings: ['показать', 'покажи', 'покажите', '보기', '조회'], argument: NAMES, talk: NO_NAME, yields: true },
  map: { spellings: ['maps', 'карта', '지도'], argument: NAMES, talk: NO_NAME, yields: true },
  board: { spellings: ['доска', '보드', '게임판'], argument: POLITE, yields: true },
  roll: { spellings: ['бросок', '주사위'], argument: /^$|^\d|^[dдк]\d|\d[dдк]\d/i, isFree: true },
  wait: { spellings: ['ждать', 'жду', '대기'], argument: NOTHING },
  ready: { spellings: ['готов', 'готова', 'готово', '준비'], argument: NOTHING },
  cancel: { spellings: ['отмена', 'отменить', '취소'], argument: NOTHING },
  extend: { spellings: ['продлить', '연장'], argument: FEW_WORDS, talk: NO_DEADLINE },
  away: { spellings: ['отпуск', '부재'], argument: FEW_WORDS, talk: /^(we|with|from (my|the))\b/i },
  language: { spellings: ['язык', '언어'], argument: /^\S*$/ },
  timezone: { spellings: ['time zone', 'часовой пояс', '시간대'], argument: FEW_WORDS },
  // A bare "Name:" is a line of many a signature, and would publish it.
  'new name': {
    spellings: ['change name', 'nickname', 'новое имя', 'сменить имя', 'псевдоним', '새 이름', '이름 변경', '닉네임'],
    argument: /^\S/,
    isFree: true,
    talk: /^([,.!?]|(for|of|is|to be|для|у) )/i,
  },
  // A bare "Address:" is a line of many a signature.
  'new address': {
    spellings: ['change address', 'новый адрес', 'сменить адрес', '새 주소', '주소 변경'],
    argument: /^[^\s@]+@[^\s@]+$/,
  },
  press: { spellings: ['пресса', 'депеша', '외교'], argument: ANYTHING, isFree: true, talk: /^on\b/i },
  gm: { spellings: ['гм', 'ведущему', '진행자에게'], argument: /^\S/, isFree: true },
  dispute: { spellings: ['протест', '이의'], argument: ANYTHING, isFree: true },
  // With anything but a change or a moderator's verb after it, the word opens talk or a game's own offer.
  suggest: { spellings: ['предлагаю', '변경 제안'], argument: /^$|^[\w.-]+ ?[+-]?=|^(undo|redo|void|replace|end)\b/i },
  'suggest edit': {
    spellings: ['suggest an edit', 'предлагаю правку', 'предложить правку', '수정 제안'],
    argument: ANYTHING,
    isFree: true,
  },
  'suggest rollback': {
    spellings: ['suggest a rollback', 'suggest roll back', 'предлагаю откат', 'предложить откат', '되돌리기 제안'],
    argument: ANYTHING,
    isFree: true,
  },
  agree: {
    spellings: [
      'i agree',
      'agreed',
      'yes, agree',
      'yes, i agree',
      'yes i agree',
      'да, согласен',
      'да, согласна',
      '네, 동의합니다',
      'согласен',
      'согласна',
      'я согласен',
      'я согласна',
      '동의',
      '동의합니다',
    ],
    argument: ANSWER,
  },
  disagree: {
    spellings: [
      'i disagree',
      'no, i disagree',
      "i don't agree",
      'i do not agree',
      'нет, не согласен',
      'нет, не согласна',
      'не согласен',
      'не согласна',
      'я не согласен',
      'я не согласна',
      '비동의',
      '동의하지 않습니다',
    ],
    argument: new RegExp(`${ANSWER.source}|^,? ?(because|потому что|사유:)`, 'i'),
  },
  draw: { spellings: ['ничья', '무승부'], argument: /^\S*$/ },
  concede: { spellings: ['сдаюсь', '항복'], argument: FEW_WORDS },
  resign: { spellings: ['выхожу', '사임'], argument: NOTHING },
  join: { spellings: ['вступить', '참가'], argument: /^\S*(\s+\S+){0,2}$/, talk: NO_SEAT },
  observe: { spellings: ['наблюдать', '관전'], argument: NOTHING },
  mod: { spellings: ['мод', '진행'], argument: ANYTHING, isFree: true, talk: REMARK },
  end: { spellings: ['конец', '끝'], argument: NOTHING },
} as const satisfies Record<string, WordForm>;

export type CommandWord = keyof typeof WORDS;

export interface Spoken {
  readonly word: CommandWord;
  readonly argument: string;
}

export function spellingsOf(word: CommandWord): string[] {
  return [word, ...WORDS[word].spellings];
}

export function yieldsToGame(word: CommandWord): boolean {
  const form: WordForm = WORDS[word];
  return form.yields === true;
}

const SPELLINGS = (Object.keys(WORDS) as CommandWord[])
  .flatMap((word) => spellingsOf(word).map((spelling) => ({ word, spelling })))
  .sort((a, b) => b.spelling.length - a.spelling.length);
/** Most lines are the game's own, and this turns them away at a glance. */
const OPENS_WITH_WORD = new RegExp(`^(${SPELLINGS.map(({ spelling }) => spelling).join('|')})`);

/** Korean puts the verb last: 세르비아 보여줘. */
const SHOW_LAST = /^(.{1,200}) (?:보기|조회|보여 ?(?:줘|주세요))\.?$/;

/** Other ways to ask for a map: "show me the map of Africa", «покажи карту», 아프리카 지도. */
const MAP_ASKED = /^(?:(?:show|send)(?: me)?(?: the)? maps?(?: of)?|map of|(?:покажи(?:те)?|показать) карту)(?= |$)/i;
const MAP_LAST = /^((?:\S{1,20} ){0,2})지도(?: 보기| 보여 ?(?:줘|주세요))?\.?$/;

export function commandIn(text: string): Spoken | undefined {
  const typed = withoutBullet(text).replace(/\s+/g, ' ');
  const line = typed.replace(MAP_ASKED, 'map').replace(MAP_LAST, '지도 $1').trimEnd().replace(SHOW_LAST, '보기 $1');
  const lower = line.toLowerCase();
  if (!OPENS_WITH_WORD.test(lower)) return undefined;
  for (const { word, spelling } of SPELLINGS) {
    if (!lower.startsWith(spelling) || /^[^\s:=#.,!?*]/.test(line.slice(spelling.length))) continue;
    const form: WordForm = WORDS[word];
    const rest = line.slice(spelling.length).replace(/^ ?[:=]? ?/, '');
    const argument = form.isFree ? rest : splitComment(rest).order.replace(/^[.!?*]{1,3}$|(?<=\S)\.$/, '');
    if (form.argument.test(argument) && !form.talk?.test(argument)) return { word, argument };
  }
  return undefined;
}

export function unquoted(text: string): string {
  return text.replace(/^["'«“‘]|["'»”’]$/g, '').trim();
}

const YES = /^(|on|yes|always|да|вкл|всегда|예|네|켜기|항상)$/i;
const NO = /^(off|no|never|cancel|нет|выкл|отмена|아니요|아니오|끄기|취소)$/i;

/** A bare command means yes. */
export function yesOrNo(argument: string): boolean | undefined {
  if (YES.test(argument)) return true;
  return NO.test(argument) ? false : undefined;
}

/** A letter dropped, doubled or swapped. A changed letter doesn't count, or Chuck could never sign a mail. */
export function isSlipFor(typed: string, word: string): boolean {
  if (word.length < 4) return false;
  return [...word].some((letter, index) => {
    const [before, after] = [word.slice(0, index), word.slice(index + 1)];
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return typed !== word && [before + after, before + letter + letter + after, swapped].includes(typed);
  });
}

/** Whether `password X` would be read as another command. */
export function isPasswordKeyword(password: string): boolean {
  return commandIn(`password ${password}`)?.word !== 'password';
}
