/** The maps that a mail has room for, and the names of the rest. */

import { phrase } from '../base/phrase.ts';
import { aside, type Piece, paragraph } from './layout/page.ts';
import type { Wording } from './layout/wording.ts';
import type { MapOffer } from './map/draw.ts';
import type { Edges } from './map/paint/png.ts';
import type { LetterMaps } from './pictures.ts';
import { weightOfFiles } from './weight.ts';

export interface MailedPicture {
  readonly filename: string;
  readonly contentType: string;
  readonly content: Buffer;
  readonly cid: string;
}

export interface MailedMaps {
  readonly pieces: readonly Piece[];
  readonly files: readonly MailedPicture[];
}

/** What a picture with soft edges usually weighs in a mail. */
export const USUAL_PICTURE = 100_000;

/** Short of room, the pictures first lose their soft edges. Then the least needed are left out. */
export async function mailedMaps(maps: LetterMaps, room: number, wording: Wording): Promise<MailedMaps> {
  const { wanted } = maps;
  const soft = wanted.length * USUAL_PICTURE <= room ? await filesWithin(room, maps, 'soft') : [];
  const files = soft.length === wanted.length ? soft : await filesWithin(room, maps, 'hard');
  const shown = wanted.slice(0, files.length);
  const pictures = files.map(({ filename, cid }, index): Piece => {
    return { type: 'picture', title: wording.line(shown[index]?.title), filename, source: `cid:${cid}` };
  });
  const faults = maps.unknown.map((name) => paragraph(wording.text(phrase('map.no-such-view', { name }))));
  const rest = [...new Set([...wanted, ...maps.all])].filter((offer) => !shown.includes(offer));
  return { pieces: [...faults, ...pictures, ...naming(rest, shown.length > 0, wording)], files };
}

async function filesWithin(room: number, maps: LetterMaps, edges: Edges): Promise<MailedPicture[]> {
  const files: MailedPicture[] = [];
  for (const offer of maps.wanted) {
    const { filename, png } = maps.draw(offer);
    const file = {
      filename: `${filename}.png`,
      contentType: 'image/png',
      content: await png(edges),
      cid: `${filename}@pbem-referee`,
    };
    if (weightOfFiles([...files, file]) > room) break;
    files.push(file);
  }
  return files;
}

function naming(rest: readonly MapOffer[], areOthersShown: boolean, wording: Wording): Piece[] {
  const titles = rest.map(({ title }) => wording.line(title));
  const [shortest] = titles.toSorted((a, b) => a.length - b.length);
  if (shortest === undefined) return [];
  const how = wording.text(phrase('map.how-to-ask', { title: shortest }));
  if (areOthersShown)
    return [aside(`${wording.text(phrase('map.other-views', { titles: titles.join('; ') }))} ${how}`)];
  return [{ type: 'list', title: wording.line(phrase('map.views')), items: titles }, aside(how)];
}
