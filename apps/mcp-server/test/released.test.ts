import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RECORD_FILE, REPOSITORY, surfaceOf } from './surface/index.ts';
import { brokenPromises, parseSurface } from './surface/record.ts';

test('all that was released is still there', async () => {
  const released = parseSurface(readFileSync(RECORD_FILE, 'utf8'));
  expect(released.size).toBeGreaterThan(100);
  expect(brokenPromises(released, await surfaceOf(REPOSITORY))).toEqual([]);
}, 240_000);

const compare = (before, now) => brokenPromises(parseSurface(before), parseSurface(now));

test.each([
  ['input a: x', 'input b: x', 'input a is gone'],
  ['output a: x y', 'output a: x', 'output a: y is gone'],
  ['input a: x?', 'input a: x', 'input a: x has become required'],
  ['input a: x', 'input a: x y', 'input a: y is new and required'],
  ['input a: x:number', 'input a: x:integer', 'input a: x was number and is now integer'],
  ['input a: x:string=p|q', 'input a: x:string=p', 'input a: x has lost the value q'],
  ['input a: x:string', 'input a: x:string=p', 'input a: x now takes only some values'],
  ['output a: x', 'output a: x?', 'output a: x may now be absent'],
  [
    'output a: x:string',
    'output a: x:string|null',
    'output a: x was string and is now string|null',
  ],
])('from "%s" to "%s" is a break', (before, now, broken) => {
  expect(compare(before, now)).toEqual([broken]);
});

test.each([
  ['input a: x', 'input a: x? y?\ninput b: z'],
  ['input a: x:integer y:string=p z:string=p', 'input a: x:number y:string=p|q z:string'],
  ['output a: x?:number|null', 'output a: x:number y'],
])('from "%s" to "%s" only adds', (before, now) => {
  expect(compare(before, now)).toEqual([]);
});
