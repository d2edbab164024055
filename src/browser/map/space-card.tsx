import type { VNode } from 'preact';
import type { Space } from '../protocol/map.ts';
import type { MapWords } from '../protocol/words.ts';

/** What is in a space. */
export function SpaceCard({ space, words, onClose }: { space: Space; words: MapWords; onClose(): void }): VNode {
  return (
    <section class="space" aria-live="polite">
      <button type="button" class="close" aria-label={words.close} onClick={onClose}>
        ×
      </button>
      <h2>{space.name}</h2> <span class="facts">{space.facts.join(' · ')}</span>
      {space.forces.length + space.facts.length === 0 && <span class="facts">{words.empty}</span>}
      <ul>
        {space.forces.map(({ holder, colour, units }) => (
          <li key={holder + units} style={{ borderColor: colour }}>
            <b>{holder}:</b> {units}
          </li>
        ))}
      </ul>
    </section>
  );
}
