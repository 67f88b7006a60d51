import { expect, test } from 'vitest';
import { toConditions, toFilters } from '../src/conditions.ts';
import { planPlaceStrategies } from '../src/place-strategies.ts';
import { pageFor } from './model-site.ts';

test('a request becomes the site searches that it needs, by location, area and metro', () => {
  const filters = {
    metro: ['2号线/三墩', '2号线/文新'],
    area: ['西湖区', '西湖/翠苑', '长河'],
    rental_type: ['合租', '整租'],
  };
  const routes = planPlaceStrategies(pageFor(new Map()), toConditions(filters)).value;
  expect(routes.map(({ placeField, searches }) => [placeField, searches.map(toFilters)])).toEqual(
    [
      ['area', [{ area: ['西湖'] }, { location: '长河' }]],
      ['metro', [{ metro: filters.metro }]],
    ].map(([by, places]) => [
      by,
      places.flatMap((place) =>
        filters.rental_type.map((type) => ({ ...place, rental_type: [type] })),
      ),
    ]),
  );
});
