packages:
  - apps/*
  - packages/*
  - scripts

# Any root script installs first, so each works in a bare clone.
verifyDepsBeforeRun: install
# Standard output of `start` is the protocol, also when it has to install first.
useStderr: true
updateNotifier: false
# Scripts then read the same on Windows.
shellEmulator: true
onlyBuiltDependencies:
  - esbuild
