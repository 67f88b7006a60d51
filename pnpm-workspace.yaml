packages:
  - apps/*
  - packages/*
  - scripts

# Any root script installs first, so each works in a bare clone.
verifyDepsBeforeRun: install
updateNotifier: false
# Scripts then read the same on Windows.
shellEmulator: true
onlyBuiltDependencies:
  - esbuild
