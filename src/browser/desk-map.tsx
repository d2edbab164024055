/** The desk's map. A tap opens that space's form, which the server draws; without this script, a list does the same. */

import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MapView } from './map/map-view.tsx';
import { NO_MARKS } from './map/overlay.tsx';
import { SpaceCard } from './map/space-card.tsx';
import { type DeskScene, deskSceneSchema } from './protocol/scenes.ts';

const PLACE = 'place:';

const editor = (): HTMLFormElement | null => document.querySelector('form#editor');
const picker = (): HTMLSelectElement | null => document.querySelector('select#next');

function chosenSpace(): string | undefined {
  const subject = picker()?.value;
  return subject?.startsWith(PLACE) ? subject.slice(PLACE.length) : undefined;
}

function DeskMap({ picture, spaces, words }: DeskScene): VNode {
  const [selected, select] = useState(chosenSpace);
  useEffect(() => {
    const follow = ({ target }: Event): void => {
      if (target === picker()) select(chosenSpace());
    };
    document.addEventListener('change', follow);
    return () => document.removeEventListener('change', follow);
  }, []);
  const tap = (id: string | undefined): void => {
    const list = picker();
    if (!list) select(id);
    else if (id !== undefined && id in picture.anchors) {
      list.value = PLACE + id;
      list.dispatchEvent(new Event('change', { bubbles: true }));
    }
  };
  const space = editor() ? undefined : spaces[selected ?? ''];
  return (
    <MapView
      picture={picture}
      spaces={spaces}
      words={words}
      marks={{ ...NO_MARKS, selected }}
      outlook={`map ${location.pathname}`}
      start={selected ? [selected] : (picture.views[0]?.box ?? [])}
      onTap={tap}
    >
      {space && <SpaceCard space={space} words={words} onClose={() => select(undefined)} />}
    </MapView>
  );
}

let latest = 0;

/** Sends the form as its own button would, so that its changes are kept, and leaves the map where it is. */
async function openChosen(form: HTMLFormElement): Promise<void> {
  const mine = ++latest;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  form.inert = true;
  const response = await fetch(form.action, { method: 'POST', body }).catch(() => undefined);
  const page = new DOMParser().parseFromString((await response?.text()) ?? '', 'text/html');
  if (mine !== latest) return;
  form.inert = false;
  const panel = page.getElementById('panel');
  // The browser's own way of sending it shows what went wrong.
  if (!panel) return form.submit();
  const hadFocus = document.activeElement === document.body;
  document.getElementById('panel')?.replaceWith(panel);
  if (hadFocus) picker()?.focus({ preventScroll: true });
  revealForm(panel);
}

/** On a phone the form lies below the map, where a tap would seem to have done nothing. */
function revealForm(panel: HTMLElement): void {
  const isOutOfSight = (panel.querySelector('h2')?.getBoundingClientRect().bottom ?? 0) > innerHeight;
  if (isOutOfSight) document.getElementById('desk-map')?.scrollIntoView({ behavior: 'smooth' });
}

async function showMap(holder: HTMLElement): Promise<void> {
  const response = await fetch('scene.json');
  if (!response.ok) return;
  const scene = deskSceneSchema.parse(await response.json());
  holder.hidden = false;
  render(<DeskMap {...scene} />, holder);
}

document.documentElement.classList.add('has-script');
document.addEventListener('change', ({ target }) => {
  const form = editor();
  if (form && target === picker()) void openChosen(form);
});
// What is confirmed must be what was previewed.
document.addEventListener('input', () => document.getElementById('confirm')?.parentElement?.remove());
const holder = document.getElementById('desk-map');
// Where the map can't be had, the list still leads to every space.
if (holder) showMap(holder).catch(console.warn);
