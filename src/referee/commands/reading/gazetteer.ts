/** Finds the places and holders that a question names, in any language and by the game's own short forms. */

import { distinct, isRecord } from '../../../base/collections.ts';
import type { Rules } from '../../../kit/contract.ts';
import type { Survey } from '../../../kit/views.ts';
import { Lexicon } from '../../../kit/words/lexicon.ts';
import { splitWords } from '../../../kit/words/words.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { lexiconOf } from '../../game/names.ts';
import { readerOf, voiceOf } from '../../notify/readers.ts';
import { vocabularyFor } from './line-kinds.ts';

export interface Found {
  readonly places: readonly string[];
  readonly holders: readonly string[];
  readonly unknown: readonly { readonly word: string; readonly suggestion?: string }[];
}

const BETWEEN_NAMES = /[,;]|\s(?:and|и|및)\s/i;

/** Whose forces are a seat's or a side's: its own, or else those of its seats, or of its side. */
export function holdersFor(rules: Rules, id: string): string[] {
  const { sides, board } = rules;
  const isHolder = (each: string): boolean => board.holders.includes(each);
  if (isHolder(id)) return [id];
  return (sides[id] ?? Object.keys(sides).filter((side) => sides[side]?.includes(id))).filter(isHolder);
}

function meaningsOf(text: string, lexicons: readonly Lexicon<unknown>[]): string[] {
  const words = splitWords(text.trim().replace(/^the /i, ''));
  const matches = lexicons.map((lexicon) => lexicon.match(words)).find((match) => match?.length === words.length);
  // A game's own lexicon may give its ids wrapped.
  const ids = (matches?.meanings ?? []).map((meaning) => (isRecord(meaning) ? meaning.id : meaning));
  return ids.filter((id) => typeof id === 'string');
}

export class Gazetteer {
  private readonly rules: Rules;
  private readonly placeWords: readonly Lexicon<unknown>[];
  private readonly holderWords: readonly Lexicon<unknown>[];

  /** The survey gives the boxes off the board. */
  constructor(
    game: Game,
    sender: Member,
    private readonly survey: Survey = {},
  ) {
    const voice = voiceOf(readerOf(game.home, game.id, sender));
    const boxes = Object.entries(survey).flatMap(([id, { title }]) =>
      title ? [[id, [id, voice.say(title)]] as const] : [],
    );
    const { places, seats } = vocabularyFor(game, sender) ?? {};
    this.rules = game.rules;
    this.placeWords = [lexiconOf(game.rules, 'place'), ...(places ? [places] : []), new Lexicon(boxes)];
    this.holderWords = [
      ...(['holder', 'seat', 'side'] as const).map((kind) => lexiconOf(game.rules, kind)),
      ...(seats ? [seats] : []),
    ];
  }

  places(text: string): string[] {
    const isKnown = (id: string): boolean =>
      id in this.survey || this.rules.board.spaces.some((space) => space.id === id);
    return meaningsOf(text, this.placeWords).filter(isKnown);
  }

  nearestPlace(text: string): string | undefined {
    return nearestIn(this.placeWords, text);
  }

  /** One name, which may itself hold an "and", or a list of them. A name of both a place and a holder gives both. */
  findAll(text: string): Found {
    const isKnown = (name: string): boolean => this.places(name).length + this.holders(name).length > 0;
    const names = isKnown(text)
      ? [text]
      : text
          .split(BETWEEN_NAMES)
          .map((name) => name.trim())
          .filter(Boolean);
    const lexicons = [...this.placeWords, ...this.holderWords];
    return {
      places: distinct(names.flatMap((name) => this.places(name))),
      holders: distinct(names.flatMap((name) => this.holders(name))),
      unknown: names.filter((name) => !isKnown(name)).map((word) => ({ word, suggestion: nearestIn(lexicons, word) })),
    };
  }

  private holders(text: string): string[] {
    const ids = meaningsOf(text, this.holderWords);
    return ids.flatMap((id) => (this.rules.names.holder?.[id] ? [id] : holdersFor(this.rules, id)));
  }
}

function nearestIn(lexicons: readonly Lexicon<unknown>[], text: string): string | undefined {
  const misses = lexicons.flatMap((lexicon) => lexicon.nearest(splitWords(text)) ?? []);
  return misses.sort((a, b) => a.distance - b.distance)[0]?.spelling;
}
