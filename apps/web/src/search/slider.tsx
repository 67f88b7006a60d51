import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { keepInAddress } from '../state/search.ts';
import { isWhole } from '../state/search-matches.ts';

export interface SliderProps {
  readonly name: string;
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  /** The value in words. */
  readonly text: string;
  /** The number of matches, and what it would be with this slider released. */
  readonly left: number;
  readonly without: number;
  readonly onMove: (value: number) => void;
}

export function Slider(props: SliderProps): JSX.Element {
  const { name, label, min, max, step, value, text, left, without, onMove } = props;
  const id = useId();
  return (
    <div class="search-slider">
      <div>
        <label for={id}>{label}</label>
        <b>{text}</b>
      </div>
      <input
        id={id}
        name={name}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        aria-describedby={`${id}-count`}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
        onChange={keepInAddress}
      />
      <p id={`${id}-count`}>
        {!isWhole.value && '已读到的'}剩 {left} 套{without > left && `，筛掉 ${without - left} 套`}
      </p>
    </div>
  );
}
