/** Puts the board page's map in the place of a public page's picture, and shows whichever turn that picture is of. */

import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type * as z from 'zod/mini';
import { MapView } from './map/map-view.tsx';
import { NO_MARKS } from './map/overlay.tsx';
import { SpaceCard } from './map/space-card.tsx';
import { baseSchema, patched, patchSchema, type Scene, sceneSchema } from './protocol/scenes.ts';
import type { MapWords } from './protocol/words.ts';

const PICTURE_FILE = /map-(\d+)-([\w-]+)\.svg$/;

function PublicMap({ picture, spaces, words, view }: Scene & { words: MapWords; view: string }): VNode {
  const [selected, select] = useState<string>();
  const space = spaces[selected ?? ''];
  const start = picture.views.find(({ id }) => id === view)?.box ?? [];
  const outlook = `map ${new URL('.', location.href).pathname}`;
  return (
    <MapView
      picture={picture}
      spaces={spaces}
      words={words}
      marks={{ ...NO_MARKS, selected }}
      outlook={outlook}
      start={start}
      onTap={select}
    >
      {space && <SpaceCard space={space} words={words} onClose={() => select(undefined)} />}
    </MapView>
  );
}

function load<T>(file: string, schema: z.ZodMiniType<T>): Promise<T> {
  const script = document.createElement('script');
  const data = new Promise((resolve, reject) => {
    script.addEventListener('data', (event) => resolve(event instanceof CustomEvent && event.detail));
    script.addEventListener('error', reject);
  });
  script.src = file;
  document.head.append(script);
  return data.then(async (packed) => schema.parse(await unpacked(String(packed)))).finally(() => script.remove());
}

function unpacked(base64: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

async function replace(link: HTMLAnchorElement, holder: HTMLElement): Promise<void> {
  const { words, scene: base } = await load('board.js', baseSchema);
  const follow = async (): Promise<void> => {
    const { href } = link;
    const [, n, view = ''] = PICTURE_FILE.exec(href) ?? [];
    const patch = await load(`board-${n}.js`, patchSchema).catch(() => undefined);
    if (link.href !== href) return;
    // A turn that can't be had must not be shown as another, so the picture takes its place again.
    holder.hidden = patch === undefined;
    holder.dataset.turn = n;
    if (patch)
      render(<PublicMap {...sceneSchema.parse(JSON.parse(patched(base, patch)))} words={words} view={view} />, holder);
  };
  new MutationObserver(follow).observe(link, { attributeFilter: ['href'] });
  await follow();
}

const [link, holder] = [document.querySelector('a#map'), document.getElementById('whole-map')];
if (link instanceof HTMLAnchorElement && holder) void replace(link, holder);
