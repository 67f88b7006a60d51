import type { ZiroomOptions } from '@ziroom/driver';
import type { Command } from 'commander';

export function addCommuteCommands(_program: Command, _options: ZiroomOptions): void {}
