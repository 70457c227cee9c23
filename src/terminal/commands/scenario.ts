import type { Command } from 'commander';
import type { Screen } from '../screen.ts';

export function addScenarioCommands(_program: Command, _screen: Screen): void {}
