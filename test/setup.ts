import fc from 'fast-check';

// Property tests are seeded, so a failure is the same on every machine.
fc.configureGlobal({ seed: 19411001 });
