// The two diagrams alone, linked as the search page links them, over 5,000 invented rooms.
import { type BrowsedRoom, type MetroMap as Network, summariseStations } from '@ziroom/analysis';
import { xor } from 'es-toolkit';
import { type JSX, render } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { call } from '../src/api/index.ts';
import { MetroMap } from '../src/diagrams/metro-map.tsx';
import { RoomPlot } from '../src/diagrams/room-plot.tsx';
import '../src/shell/base.css';

const WORKPLACE = '西二旗';

/** Room 0 is the cheapest and the nearest, and stands apart. Room 1 is let by the day. */
function roomsOn({ stations }: Network): BrowsedRoom[] {
  const work = stations.find(({ name }) => name === WORKPLACE) ?? { lng: 0, lat: 0 };
  const away = ({ lng, lat }: typeof work): number => Math.hypot(lng - work.lng, lat - work.lat);
  const near = stations.toSorted((a, b) => away(a) - away(b)).slice(0, 150);
  return Array.from({ length: 5000 }, (_, index) => {
    const rank = Math.floor(near.length * ((index * 0.618034) % 1) ** 1.5);
    const minutes = index === 0 ? 5 : 15 + Math.round((40 * rank) / near.length) + (index % 9);
    return {
      name: `房间 ${index}`,
      url: `https://www.ziroom.com/x/${index}.html`,
      kind: 'room',
      rent: index === 0 ? 1000 : 2000 + ((index * 37) % 300) * 10,
      rent_unit: index === 1 ? 'day' : 'month',
      station: near[rank]?.name,
      commutes: [{ to: WORKPLACE, minutes }],
      tags: [],
      drawbacks: [],
    };
  });
}

function Stage({ map }: { readonly map: Network }): JSX.Element {
  const [maxRent, setMaxRent] = useState(5000);
  const [chosen, setChosen] = useState<string[]>([]);
  const [highlighted, setHighlighted] = useState<BrowsedRoom>();
  const [opened, setOpened] = useState('');
  const [isPickingWork, setIsPickingWork] = useState(false);
  const all = useMemo(() => roomsOn(map), [map]);
  const picks = useMemo(() => all.filter((_, index) => [0, 7, 20].includes(index)), [all]);
  const rooms = useMemo(() => all.filter(({ rent }) => (rent ?? 0) <= maxRent), [all, maxRent]);
  const summaries = useMemo(() => summariseStations(rooms), [rooms]);
  const workplaces = useMemo(
    () => [{ label: '公司', point: map.stations.find(({ name }) => name === WORKPLACE) }],
    [map],
  );
  const toggle = (name: string): void => setChosen(xor(chosen, [name]));
  return (
    <main>
      <h1>图</h1>
      <div class="figures">
        <div class="panel">
          {isPickingWork ? (
            <MetroMap map={map} purpose="workplace" onPickStation={toggle} />
          ) : (
            <MetroMap
              map={map}
              workplaces={workplaces}
              stations={summaries}
              chosenStations={chosen}
              highlighted={highlighted}
              onPickStation={toggle}
            />
          )}
        </div>
        <div class="panel">
          <RoomPlot
            rooms={rooms}
            picks={picks}
            highlighted={highlighted}
            onHighlight={setHighlighted}
            onOpen={({ name }) => setOpened(name)}
          />
        </div>
      </div>
      <input
        aria-label="预算"
        value={maxRent}
        onInput={(event) => setMaxRent(Number(event.currentTarget.value))}
      />
      <button type="button" onClick={() => setIsPickingWork(true)}>
        选上班地点
      </button>
      <p id="chosen">{chosen.join()}</p>
      <p id="opened">{opened}</p>
    </main>
  );
}

const reply = await call('getMetroMap', { city: '北京' });
render(
  'error' in reply && reply.error ? reply.error.message : <Stage map={reply.value} />,
  document.getElementById('app') as HTMLElement,
);
