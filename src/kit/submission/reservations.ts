/** Words that put orders under a condition, deny them, or mean them for another time. */

function anyOf(...lists: readonly string[]): RegExp {
  const patterns = lists.flatMap((list) => list.split(', '));
  // Korean joins its endings to the word, so only the other two have a word's edges.
  const edged = patterns.map((each) => (/[가-힣]/.test(each) ? each : `(?<![\\p{L}\\d])(?:${each})(?![\\p{L}\\d])`));
  return new RegExp(edged.join('|'), 'iu');
}

const CONDITION = anyOf(
  'if, unless, in case, in the event, when(?:ever)?, once, as soon as, as long as, until, provided, assuming, suppose',
  '^should, otherwise, else, depending, contingenc\\p{L}+, conditional\\p{L}*, after (?!th(?:at|is)$|combat|the (?:battles?|combat)$)\\p{L}+',
  'если, ежели, коли, в случае, на случай, при условии, ^при, когда, как только, пока, иначе, в зависимости, условн\\p{L}+',
  'после (?!этого$|боя|боёв)\\p{L}+',
  '만약, 만일, 경우, [가-힣]면(?![가-힣]), [가-힣] (?:때|시)(?:에|에는)?(?![가-힣])',
);
const ANOTHER_TIME = anyOf(
  '(?:next|following|coming|last|previous|another) (?:\\p{L}+ )?(?:turns?|rounds?|time|year|month|week|moves?|actions?|go)',
  'later, ahead, upcoming, in advance, subsequent\\p{L}*, reminder, note to self, intend\\p{L}*, tomorrow, future, eventually, someday, in \\S+ (?:turns|rounds), (?:turn|round) after, (?:old|earlier|previous) orders',
  'следующ\\p{L}+ (?:\\p{L}+ )?(?:ход|раунд|год|раз|круг|этап)\\p{L}*, след\\.? ?ход\\p{L}*, будущ\\p{L}+, прошл\\p{L}+, предыдущ\\p{L}+',
  'наперёд, наперед, задел, напоминание, планирую, собираюсь, в дальнейшем, позже, позднее, завтра, на потом, через (?:\\S+ )?ход\\p{L}*, отлож\\p{L}+',
  '다음 ?(?:턴|라운드|차례|번), 나중, 이후, 예정, 지난, 내일, 추후',
);
const DENIAL = anyOf(
  "not, \\p{L}+n['’]t, dont, never, no longer, ignor\\p{L}+, disregard, cancel\\p{L}*, scrap\\p{L}*, skip, void, forget, on hold, hold off",
  'decided against, changed? (?:of|my) mind, reject\\p{L}*, dropped, struck, withdrawn, abandon\\p{L}*, postpon\\p{L}+, shelved, scratch\\p{L}*',
  'раздума\\p{L}+, передума\\p{L}+, вычеркн\\p{L}+, зачеркн\\p{L}+, отказ\\p{L}*, отбой',
  'не(?! ?боев), нельзя, отмен\\p{L}+, игнорир\\p{L}+, запрещ\\p{L}+',
  '하지 ?[마말않], 취소, 무시, 금지, 보류, 아직',
);
const SUGGESTION = anyOf(
  'maybe, perhaps, possibl\\p{L}+, alternativ\\p{L}+, or, option(?:al|ally)?, plan [b-z], backup, fallback, drafts?, ideas?',
  'examples?, e\\.g, consider\\p{L}*, thinking, might, tentative\\p{L}*, suggest\\p{L}*, said, says, wrote, advice',
  'может, возможно, или, либо, вариант\\p{L}*, альтернатив\\p{L}+, запасн\\p{L}+, план [б-я], планы, черновик, например, пример',
  'предлагал\\p{L}*, советует, советовал\\p{L}*, писал\\p{L}*, сказал\\p{L}*',
  'writes, already (?:built|bought|paid|done), ^debts$, пишет, пишут, уже \\p{L}+но, ^получено$, ^долги$, в наличии, состав (?:войск|армий)',
  '예시, 초안, 대안, 아마, 또는',
);
const ROUND =
  /(?:round|turn|раунд\p{L}*|ход\p{L}{0,2})\s?№?\s?(\d+)|(\d+)(?:-?\p{L}{1,2})? ?(?:round|turn|ход|раунд|턴|라운드)/giu;
/** "G2" and "UK3" are a power's turn in that round. */
const POWERS_TURN = /^(?:for|on|in|plans? for) \p{Lu}{1,3} ?(\d\d?)$|^\p{Lu}{1,3}(\d\d?) plans?$/iu;
const AIMS_AT_ROUND = /^(?:in|on|from|for|в|на|с) |plan|план/iu;
/** "If that's all right, here are my orders" */
const PRESENTS = /^\s*(?:here|вот)(?!\p{L})/iu;

export function hasCondition(text: string): boolean {
  return CONDITION.test(text);
}

export function hasReservation(text: string): boolean {
  return [CONDITION, ANOTHER_TIME, DENIAL, SUGGESTION].some((words) => words.test(text));
}

/** Only its last clause speaks of what follows, but for a condition: "Sorry that I didn't write, my orders". */
export function isReservedHeading(heading: string, rounds: readonly number[]): boolean {
  const sentence = heading.split(/[.!?]\s+(?=\p{Lu})/u).at(-1) ?? '';
  const clause = sentence.split(/,| [-–—] /).at(-1) ?? '';
  const isSetAside = [CONDITION, ANOTHER_TIME].some((words) => words.test(sentence)) && !PRESENTS.test(clause);
  return namesLaterRound(sentence, rounds) || isSetAside || hasReservation(clause.trim());
}

/**
 * `rounds` are the numbers in the step's own title. A title such as "Turn 7" may count as the referee does, so only the
 * very next round is taken for a later one, unless the heading is plainly a plan.
 */
export function namesLaterRound(heading: string, rounds: readonly number[]): boolean {
  const [now = 0] = rounds;
  const mentions = [...heading.matchAll(ROUND), POWERS_TURN.exec(heading) ?? []];
  const named = mentions.map(([, first, second]) => Number(first ?? second)).filter((round) => !rounds.includes(round));
  return named.some((round) => round === now + 1 || (round > now && AIMS_AT_ROUND.test(heading)));
}

/** "If France falls", «На следующий ход»: a line that is nothing but the reservation, though it lacks a colon. */
export function opensOnReservation(text: string): boolean {
  const opening = text.replace(/^[(\s]*(?:(?:but|and|only|for|the|но|а|только|на|в)\s+)*/iu, '');
  return [CONDITION, ANOTHER_TIME].some((words) => [text, opening].some((each) => words.exec(each)?.index === 0));
}
