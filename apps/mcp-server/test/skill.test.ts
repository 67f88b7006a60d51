// What an agent that has the skill may do without asking.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './binary.ts';

test('the skill pre-approves only the commands that search and read', () => {
  const skill = readFileSync(new URL('../../../skills/ziroom/SKILL.md', import.meta.url), 'utf8');
  const commands = [
    'search',
    'detail',
    'compare',
    'market',
    'commute',
    'stay-or-move',
    'marks',
    'watch list',
  ];
  // With no wildcard, since --clear discards the history.
  const recent = 'Bash(ziroom-mcp recent --json)';
  expect(/^allowed-tools: (.*)$/m.exec(skill)[1]).toBe(
    [...commands.map((command) => `Bash(ziroom-mcp ${command}:*)`), recent].join(' '),
  );
});

test.each(['watches.sqlite', '.bashrc', 'start.bat', 'config'])(
  'such a command cannot write its result over %s',
  async (name) => {
    const file = join(scratchFolder(), name);
    writeFileSync(file, 'mine');
    expect(await run(['marks', '-o', file])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('must end in one of .txt'),
    });
    expect(readFileSync(file, 'utf8')).toBe('mine');
  },
);
