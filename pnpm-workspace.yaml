packages:
  - apps/*
  - packages/*
  - tests

engineStrict: true
allowBuilds:
  esbuild: false
  # These two come prebuilt, as optional dependencies.
  lmdb: false
  msgpackr-extract: false

# These two let any pnpm from 10 to 12 install the repository as a git dependency.
managePackageManagerVersions: false
pmOnFail: ignore
