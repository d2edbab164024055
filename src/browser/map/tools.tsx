/** The buttons on the map. With them, every space can be reached by keyboard. */

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Picture, Spaces } from '../protocol/map.ts';
import type { MapWords } from '../protocol/words.ts';
import type { Camera } from './camera.ts';

export const ZOOM_STEP = 1.5;

interface Props {
  readonly picture: Picture;
  readonly spaces: Spaces;
  readonly words: MapWords;
  readonly camera: Camera;
  onFind(space: string): void;
}

export function Tools({ picture, spaces, words, camera, onFind }: Props): VNode {
  const byName = useMemo(
    () => Object.entries(spaces).sort(([, a], [, b]) => a.name.localeCompare(b.name, undefined, { numeric: true })),
    [spaces],
  );
  const whole = { id: '', title: words.whole, box: { left: 0, top: 0, right: picture.width, bottom: picture.height } };
  const views = [whole, ...picture.views];
  const goTo = (list: HTMLSelectElement): void => {
    const [kind, id = ''] = list.value.split(/:(.*)/);
    const view = kind === 'view' && views.find((each) => each.id === id);
    if (view) camera.show(view.box);
    else onFind(id);
  };
  return (
    <div class="map-tools">
      <select
        aria-label={words['go-to']}
        onChange={(event) => goTo(event.currentTarget)}
        onBlur={({ currentTarget }) => {
          currentTarget.value = '';
        }}
      >
        <option value="" hidden>
          {words['go-to']}
        </option>
        <optgroup label={words.views}>
          {views.map(({ id, title }) => (
            <option key={id} value={`view:${id}`}>
              {title}
            </option>
          ))}
        </optgroup>
        <optgroup label={words.spaces}>
          {byName.map(([id, { name }]) => (
            <option key={id} value={`space:${id}`}>
              {name}
            </option>
          ))}
        </optgroup>
      </select>
      <details class="map-legend">
        <summary aria-label={words.legend} title={words.legend}>
          ?
        </summary>
        <ul>
          {picture.legend.map(({ svg = '', words: meaning }) => (
            <li key={meaning}>
              <span dangerouslySetInnerHTML={{ __html: svg }} />
              {meaning}
            </li>
          ))}
        </ul>
      </details>
      <button type="button" aria-label={words['zoom-out']} onClick={() => camera.zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
      <button type="button" aria-label={words['zoom-in']} onClick={() => camera.zoomBy(ZOOM_STEP)}>
        +
      </button>
    </div>
  );
}
