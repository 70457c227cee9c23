import fc from 'fast-check';

// Every property test sees the same cases on every run.
fc.configureGlobal({ seed: 1 });
