// The part of the library that needs Node: files and threads.

export { loadRecord, saveRecord } from './node/record-files.ts';
export type { ParallelOptions } from './node/simulate.ts';
export { simulateArenaInParallel, simulateDuelInParallel } from './node/simulate.ts';
export type { SimulationProgress } from './node/simulation-dispatcher.ts';
