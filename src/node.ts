// The part of the library that needs Node: files and threads.

export { loadRecord, saveRecord } from './node/record-files.ts';
export { simulateArenaInParallel, simulateDuelInParallel } from './node/simulate.ts';
export type { ParallelOptions, SimulationProgress } from './node/simulation-threads.ts';
