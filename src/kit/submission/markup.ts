/** What forums and phones put around an order. */

const STRUCK = /\[s\].*?\[\/s\]|~~.*?~~/gi;
const BB_CODE =
  /\[\/?(?:b|i|u|h\d?|size|color|font|center|left|right|indent|list|ul|ol|li|spoiler|hide|code|hr|\*)(?:=[^\]]*)?\]/gi;
const MARKDOWN = /\*\*|__|`/g;
const ARROW_SIGN = /[➡▶]/gu;
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]|\ufe0f|\u200d|\u20e3/gu;
const EMPHASIS = /^(?:\[(?:b|u|h\d?|size|center)\b|\*\*|__)/i;
/** A cross or a question mark may take the order back, or only decorate it. */
const SIGN_OF_DOUBT = /[❌❎🚫⛔❓❔🤔]/u;

export function withoutMarkup(text: string): string {
  const bare = text.replace(STRUCK, ' ').replace(BB_CODE, ' ').replace(MARKDOWN, '');
  // An arrow that opens the line is a bullet.
  const plain = bare.trimStart().replace(ARROW_SIGN, (_, at) => (at === 0 ? '' : '->'));
  const words = plain.replace(EMOJI, '');
  return words === text ? text : words.replace(/\s+/g, ' ').trim();
}

export function isEmphasised(text: string): boolean {
  return EMPHASIS.test(text);
}

export function hasSignOfDoubt(text: string): boolean {
  return SIGN_OF_DOUBT.test(text);
}

/** How many forum quotes the line opens, less those that it closes. */
export function quotesOpenedBy(text: string): number {
  return (text.match(/\[quote\b/gi)?.length ?? 0) - (text.match(/\[\/quote\]/gi)?.length ?? 0);
}

export function hasQuoteTag(text: string): boolean {
  return /\[\/?quote\b/i.test(text);
}
