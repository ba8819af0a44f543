# Given the choice, Mocha loads tests with `require`. A game is imported, and would then get a second
# copy of every module that it shares with them.
node-option: [import=tsx, no-experimental-require-module]
timeout: 60000
slow: 2000
fail-zero: true
