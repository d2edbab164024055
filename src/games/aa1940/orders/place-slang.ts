/** What the forums call places, beyond a scenario's own names and what clipping those gives. */

import { Lexicon, type Name, spellings, wordList } from '../../../kit/index.ts';

/** With the commonest misspellings. */
const PLACE_SLANG: Readonly<Record<string, readonly string[]>> = {
  anhwe: wordList('Anhwei, Anwhe'),
  belarus: wordList('Belorussia, Byelorussia, Belo'),
  'british-somaliland': wordList('Brit Somaliland, Brit Som'),
  'caroline-islands': wordList('Carolinas'),
  caucasus: wordList('Caucus, Caucuses'),
  'central-united-states': wordList('Central USA, C USA, CUSA'),
  'eastern-united-states': wordList('Eastern USA, East USA, E USA, EUSA'),
  'hawaiian-islands': wordList('Pearl'),
  'holland-belgium': wordList('Netherlands'),
  'italian-somaliland': wordList('It Somaliland, It Som, I Somaliland, I Som'),
  kwangtung: wordList('Canton'),
  'new-guinea': wordList('PNG, Papua'),
  'northern-territory': wordList('Northern Territories'),
  'northwest-persia': wordList('North West Persia'),
  philippines: wordList('PI, Luzon, Philly, Philipines, Phillipines, Phillippines'),
  queensland: wordList('Qld, Qland'),
  szechwan: wordList('Chungking, Sechwan'),
  'union-of-south-africa': wordList('UoSA'),
  'west-india': wordList('Western India'),
  'western-germany': wordList('WGr'),
  'western-united-states': wordList('Western USA, West USA, W USA, WUSA'),
  yunnan: wordList('Yunan'),
};

/** A scenario's own name beats the slang for somewhere else. */
export function placeLexicon(names: Readonly<Record<string, Name>>): Lexicon<string> {
  const own = Lexicon.ofNames(names);
  const slangOf = (id: string): string[] => (PLACE_SLANG[id] ?? []).filter((form) => own.find(form) === undefined);
  return new Lexicon(Object.entries(names).map(([id, name]) => [id, [...spellings(id, name), ...slangOf(id)]]));
}
