import { completeStation, type MetroMap } from '@ziroom/analysis';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

export interface StationInputProps {
  readonly id: string;
  readonly map: MetroMap | undefined;
  readonly text: string;
  readonly isInvalid: boolean;
  readonly describedBy: string;
  readonly onType: (text: string) => void;
  readonly onPick: (station: string) => void;
}

/** A text box that offers stations by a part of the name, by pinyin or by initials. */
export function StationInput(props: StationInputProps): JSX.Element {
  const { id, map, text, isInvalid, describedBy, onType, onPick } = props;
  const listId = useId();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const offered = isOpen && map ? completeStation(map, text) : [];
  const activeStation = offered[active];

  function pick(station: string): void {
    setOpen(false);
    onPick(station);
  }

  function moveActive(step: number): void {
    const count = offered.length;
    setActive(count > 0 ? (active + step + count) % count : 0);
    setOpen(true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // These keys belong to the input method while it is composing Chinese.
    if (event.isComposing) {
      return;
    }
    const step = ARROW_STEPS[event.key];
    if (step) {
      event.preventDefault();
      moveActive(step);
    } else if (event.key === 'Enter' && activeStation) {
      event.preventDefault();
      pick(activeStation.name);
    } else if (event.key === 'Escape') {
      setOpen(false);
    }
  }

  return (
    <div class="search-station">
      <input
        id={id}
        type="text"
        role="combobox"
        autocomplete="off"
        maxLength={2000}
        placeholder="地铁站名、拼音，或粘贴地图链接"
        value={text}
        aria-autocomplete="list"
        aria-expanded={offered.length > 0}
        aria-controls={listId}
        aria-activedescendant={activeStation && `${listId}-${active}`}
        aria-invalid={isInvalid}
        aria-describedby={describedBy}
        onInput={(event) => {
          setOpen(true);
          setActive(0);
          onType(event.currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
      />
      <div id={listId} role="listbox" aria-label="地铁站" hidden={offered.length === 0}>
        {offered.map(({ name, lines }, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the text box takes the keys.
          <div
            key={name}
            id={`${listId}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(name)}
          >
            {name} <small>{lines.join(' · ')}</small>
          </div>
        ))}
      </div>
    </div>
  );
}
