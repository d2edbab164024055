/** The map that both the board page and the public page show. */

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { rankedBy } from '../../base/collections.ts';
import type { Anchor, Box, Picture, Spaces } from '../protocol/map.ts';
import type { MapWords } from '../protocol/words.ts';
import { recall, remember } from '../storage.ts';
import { Camera } from './camera.ts';
import { type Marks, Overlay } from './overlay.tsx';
import { Tools, ZOOM_STEP } from './tools.tsx';

/** In pixels. A tap this near to a place that is lit is meant for it. */
const FINGER = 18;
const PAN_STEP = 0.2;

const KEYS: Readonly<Record<string, (camera: Camera) => void>> = {
  ArrowLeft: (camera) => camera.panBy(-PAN_STEP, 0),
  ArrowRight: (camera) => camera.panBy(PAN_STEP, 0),
  ArrowUp: (camera) => camera.panBy(0, -PAN_STEP),
  ArrowDown: (camera) => camera.panBy(0, PAN_STEP),
  '+': (camera) => camera.zoomBy(ZOOM_STEP),
  '=': (camera) => camera.zoomBy(ZOOM_STEP),
  '-': (camera) => camera.zoomBy(1 / ZOOM_STEP),
};

const aimSchema = z.object({ x: z.number(), y: z.number(), k: z.number() });

interface Props {
  readonly picture: Picture;
  readonly spaces: Spaces;
  readonly words: MapWords;
  readonly marks: Marks;
  /** The camera starts afresh when this changes, and a reload finds it where it was. */
  readonly outlook: string;
  /** It starts among these spaces, or on this part of the picture. */
  readonly start: readonly string[] | Box;
  readonly children?: ComponentChildren;
  onTap(space: string | undefined): void;
}

export function MapView({ picture, spaces, words, marks, outlook, start, children, onTap }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();
  const { width, height, wraps, anchors, svg } = picture;
  const pointsOf = (ids: readonly (string | undefined)[]): Anchor[] => ids.flatMap((id) => anchors[id ?? ''] ?? []);

  useLayoutEffect(() => {
    if (!frame.current || !stage.current) return;
    setCamera(new Camera(frame.current, stage.current, { left: 0, top: 0, right: width, bottom: height }, wraps));
  }, [width, height, wraps]);

  useLayoutEffect(() => {
    if (!camera) return undefined;
    const aim = recall('sessionStorage', outlook, aimSchema);
    remember('sessionStorage', outlook, undefined);
    if (aim) camera.aimAt(aim);
    else if ('left' in start) camera.show(start);
    else camera.startAmong(pointsOf(start));
    const keep = (): void => remember('sessionStorage', outlook, camera.aim);
    addEventListener('pagehide', keep);
    return () => removeEventListener('pagehide', keep);
  }, [camera, outlook]);

  useLayoutEffect(() => markSpaces(stage.current, marks), [svg, marks]);
  useEffect(() => {
    const [selected] = pointsOf([marks.selected]);
    if (selected && !camera?.isInSight(selected)) camera?.visit(selected);
    camera?.reveal(pointsOf([marks.selected, ...marks.lit]));
  }, [marks.selected, marks.lit.join()]);

  const tap = (event: MouseEvent): void => {
    const hit = spaceOf(event.target);
    const distanceTo = (id: string): number => (anchors[id] && camera?.distance(anchors[id], event)) ?? Infinity;
    const [nearest] = rankedBy(marks.lit, (id) => -distanceTo(id));
    const isMiss = !marks.lit.includes(hit ?? '') && nearest !== undefined && distanceTo(nearest) < FINGER;
    onTap(isMiss ? nearest : hit);
  };
  const press = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!move || !camera || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(camera);
  };
  const find = (id: string): void => {
    if (anchors[id]) camera?.visit(anchors[id]);
    onTap(id);
  };

  return (
    <div class="map-view">
      <div
        ref={frame}
        class="map-frame"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that pan and zoom
        tabIndex={0}
        aria-label={words.map}
        aria-description={words['map-keys']}
        onClick={tap}
        onKeyDown={press}
      >
        <div ref={stage} class="map-stage" style={{ width: `${width}px`, height: `${height}px` }}>
          <div class="map-picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
          {wraps && <div class="map-picture is-repeat" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />}
          <Overlay picture={picture} marks={marks} />
        </div>
      </div>
      {camera && <Tools picture={picture} spaces={spaces} words={words} camera={camera} onFind={find} />}
      {children}
    </div>
  );
}

function spaceOf(target: EventTarget | null): string | undefined {
  return (target instanceof Element && target.closest('[data-space]')?.getAttribute('data-space')) || undefined;
}

function markSpaces(stage: HTMLElement | null, { selected, lit, ready, ways }: Marks): void {
  stage?.classList.toggle('has-ways', ways.length + lit.length > 0);
  stage?.classList.toggle('has-lit', lit.length > 0);
  for (const element of stage?.querySelectorAll('[data-space]') ?? []) {
    const id = spaceOf(element) ?? '';
    element.classList.toggle('is-selected', id === selected);
    element.classList.toggle('is-lit', lit.includes(id));
    element.classList.toggle('is-ready', ready.includes(id));
  }
}
