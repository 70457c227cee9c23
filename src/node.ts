// The part of the library that needs Node: files and threads.

export { loadRecord, saveRecord } from './node/record-files.ts';
